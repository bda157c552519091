// What a plugin needs of this library. The index would also load Nest, in every command and thread that reads a config.
export { type Write, writer } from './commit/writer.js';
export { eraseReceipts } from './receipts.js';
