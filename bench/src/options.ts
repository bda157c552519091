/** The options of `npm run bench`. Only `routes` takes `--only` and `--keep`. */
export const OPTIONS = { quick: { type: 'boolean' }, only: { type: 'string' }, keep: { type: 'string' } } as const;
