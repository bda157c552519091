/** The options of `npm run bench`. */
export const OPTIONS = { quick: { type: 'boolean' }, only: { type: 'string' }, keep: { type: 'string' } } as const;

/** The benchmarks that take an option, where not all do. */
export const TAKEN_BY = { only: ['routes', 'overload'], keep: ['routes'] };
