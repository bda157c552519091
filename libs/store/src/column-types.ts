import pg from 'pg';

const { TIMESTAMPTZ, TIMESTAMP, DATE, INT8 } = pg.types.builtins;

// Otherwise a `Date` given for a `date` or a `timestamp` would be read in the time zone of this process.
pg.defaults.parseInputDatesAsUTC = true;

/** Reads columns as Prisma does. Each session is in UTC, so a time's text is nearly in the ISO form. */
export const columnTypes = new pg.TypeOverrides();
columnTypes.setTypeParser(INT8, BigInt);
columnTypes.setTypeParser(DATE, (text) => new Date(text));
columnTypes.setTypeParser(TIMESTAMP, (text) => new Date(`${text.replace(' ', 'T')}Z`));
columnTypes.setTypeParser(TIMESTAMPTZ, (text) => new Date(`${text.replace(' ', 'T')}:00`));
