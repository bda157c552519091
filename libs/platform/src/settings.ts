import { availableParallelism } from 'node:os';
import { z } from 'zod';
import { accountSettings } from './account-settings.js';

export const ROLES = ['gateway', 'meta', 'battle-worker', 'world'] as const;
export type Role = (typeof ROLES)[number];

const count = (least: number, most: number) => z.coerce.number().int().min(least).max(most);

const environment = z.object({
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/, error: 'must look like postgresql://user@host/name' }).optional(),
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: 'must look like redis://host:6379' }).optional(),
  GUILDHALL_SECRET: z.string().min(32, 'must have 32 characters or more').optional(),
  GUILDHALL_ADMIN_PASSWORD: z.string().min(8, 'must have 8 characters or more').optional(),
  GUILDHALL_METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]{16,}$/, 'must have 16 or more ASCII characters, and no space')
    .optional(),
  GUILDHALL_RATE_LIMIT_SCALE: z.coerce.number().positive().default(1),
  GUILDHALL_TRUST_PROXY: count(0, 16).default(0),
  GUILDHALL_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  GUILDHALL_PLAY: z.stringbool('must be on or off').default(true),
  GUILDHALL_PEER_HOST: z.string().optional(),
  GUILDHALL_PEER_PORT: count(0, 65_535).default(0),
  GUILDHALL_ACTORS: count(1, 10_000_000).default(50_000),
  GUILDHALL_RETENTION_DAYS: count(1, 10_000).optional(),
  GUILDHALL_BATTLE_THREADS: count(1, 256).default(Math.max(1, availableParallelism() - 1)),
  ...accountSettings,
});

export type Environment = z.output<typeof environment>;

/** Checks every setting at once. An empty variable counts as unset, as Compose and systemd leave them. */
export function readEnvironment(variables: NodeJS.ProcessEnv): Environment {
  const result = environment.safeParse(Object.fromEntries(Object.entries(variables).filter(([, value]) => value)));
  if (result.data?.GUILDHALL_SMTP_URL && !result.data.GUILDHALL_SMTP_FROM) {
    throw new Error('GUILDHALL_SMTP_FROM: must be set together with GUILDHALL_SMTP_URL');
  }
  if (result.success) return result.data;
  throw new Error(result.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('\n'));
}

/** What one server process runs with. */
export interface Settings {
  readonly roles: readonly Role[];
  readonly host: string;
  readonly databaseUrl: string;
  /** Set in the cluster form only. */
  readonly redisUrl: string | undefined;
  readonly secret: string;
  /** That of the operator `admin`. */
  readonly adminPassword: string;
  /** No other server can be using the database. */
  readonly alone: boolean;
  /** `guildhall/testing` has started it. */
  readonly isTestServer?: boolean;
  readonly env: Environment;
  /** Every variable as it was given, since plugins have their own. */
  readonly variables: Readonly<Record<string, string | undefined>>;
}

export const SETTINGS = Symbol('Settings');
