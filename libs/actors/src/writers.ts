// What a plugin needs of this library, without the Nest that its index loads.
export { type Write, writer } from './commit/writer.js';
export { eraseReceipts } from './receipts.js';
