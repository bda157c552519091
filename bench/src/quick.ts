/** A quick run only shows that a benchmark works; its figures mean nothing. */
export const quick = process.argv.includes('--quick');
