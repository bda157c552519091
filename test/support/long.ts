/** Set by `npm run test:long`, which adds the tests that would take `npm test` past its time. */
export const isLongRun = process.env.GUILDHALL_TEST_DEPTH !== undefined;
