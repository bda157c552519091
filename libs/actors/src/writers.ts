// The exports that plugins need, in an entry point that does not load Nest.
export { type Write, writer } from './commit/writer.js';
export { eraseReceipts } from './receipts.js';
