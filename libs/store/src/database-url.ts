// The only parser of `DATABASE_URL`, so that the servers and the backup programs interpret it in the same way.
import pg from 'pg';

/** PostgreSQL would silently truncate a name of more than 63 characters. */
const SCHEMA_NAME = /^[A-Za-z_]\w{0,62}$/;
/** node-postgres has its own words for two of libpq's modes. It cannot fall back to plain text, as `prefer` would. */
const SSL_MODES = new Map([
  ['disable', 'disable'],
  ['prefer', 'require'],
  ['no-verify', 'require'],
  ['require', 'require'],
  ['verify-ca', 'verify-ca'],
  ['verify-full', 'verify-full'],
]);
const MODES_OF_SSL: Record<string, string> = { true: 'verify-full', 1: 'verify-full', 0: 'disable' };

export interface DatabaseAddress {
  /** The URL in the form that node-postgres needs. */
  readonly connectionString: string;
  /** The schema that holds Guildhall's tables. */
  readonly schema: string;
  readonly tls: { sslmode?: string; sslrootcert?: string; sslcert?: string; sslkey?: string };
  /** The URL's start-up options. */
  readonly options: string | undefined;
}

type Parameters = Partial<Record<string, string>>;

function schemaOf({ schema, options = '' }: Parameters): string {
  const [, quoted, plain] = /search_path=(?:"([^"]+)"|([^,\s\\]+))/.exec(options) ?? [];
  const name = schema || (quoted ?? plain?.toLowerCase() ?? 'public');
  if (SCHEMA_NAME.test(name)) return name;
  throw new Error(`DATABASE_URL: the schema "${name}" must be up to 63 letters, digits and _, with no digit first.`);
}

function tlsOf({ ssl = '', sslmode, sslrootcert, sslcert, sslkey }: Parameters): DatabaseAddress['tls'] {
  const asked = sslmode || (sslrootcert || sslcert || sslkey ? 'verify-full' : (MODES_OF_SSL[ssl] ?? ssl));
  if (!asked) return {};
  const mode = SSL_MODES.get(asked);
  if (!mode) throw new Error(`DATABASE_URL: sslmode must be disable, require, verify-ca or verify-full, not ${asked}.`);
  // Anyone can get a certificate from a public authority, so only the host's name makes one of those a proof.
  const trustsPublicAuthorities = sslrootcert === 'system' || (mode === 'verify-ca' && !sslrootcert);
  return trustsPublicAuthorities
    ? { sslmode: 'verify-full', sslrootcert: '', sslcert, sslkey }
    : { sslmode: mode, sslrootcert, sslcert, sslkey };
}

export function parseDatabaseUrl(url: string): DatabaseAddress {
  const parameters: Parameters = Object.fromEntries(new URL(url).searchParams);
  const [schema, tls] = [schemaOf(parameters), tlsOf(parameters)];
  // Of a parameter that is given twice, node-postgres takes the last.
  const overrides = `uselibpqcompat=true&sslmode=${tls.sslmode}${tls.sslrootcert ? '' : '&sslrootcert='}`;
  return {
    connectionString: tls.sslmode ? `${url}&${overrides}` : url,
    schema,
    tls,
    options: parameters.options,
  };
}

/**
 * What our SQL and the drivers' parsers assume, whatever the server, the role or the URL's `options` would set. These
 * are statements because PgBouncer refuses such start-up parameters. Prisma's adapter ignores a timestamp's offset.
 */
export const sessionSettings = (schema: string) => `
  SET search_path = ${pg.escapeIdentifier(schema)}; SET TIME ZONE 'UTC'; SET DateStyle = 'ISO, MDY';
  SET IntervalStyle = postgres; SET bytea_output = hex; SET extra_float_digits = 1;
  SET standard_conforming_strings = on; SET default_transaction_isolation = 'read committed'`;
