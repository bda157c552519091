// What a greedy client sends. It repeats each request as soon as it is answered, and heeds no `Retry-After`.
import { randomUUID } from 'node:crypto';
import { LIMITS } from '#protocol';

export interface RestRequest {
  readonly method: 'GET' | 'PUT';
  readonly path: string;
  readonly body?: string;
}

export type Flood = {
  readonly name: string;
  /** Its connections take these guilds in turn. With none, they never sign in. */
  readonly guilds: number;
  readonly connections: number;
  /** Each guild first stores this many of the largest saves. */
  readonly saves?: number;
} & ({ readonly frame: () => string; readonly inFlight: number } | { readonly request: (lane: number) => RestRequest });

/** Many small values cost a parser more than one long text. */
export const tiles = (kibibytes: number) => `{"tiles":[${'0,'.repeat(kibibytes * 512 - 7)}0]}`;

const NESTED = '['.repeat(LIMITS.frameBytes / 2) + ']'.repeat(LIMITS.frameBytes / 2);
const PUT_TILES = `{"id":1,"op":"saves.put","data":{"key":"map","value":${tiles(254)}}}`;
const PUT_SAVE = { method: 'PUT', path: '/v1/saves/0', body: tiles(240) } as const;
const GET_SAVE = { method: 'GET', path: '/v1/saves/0' } as const;
const SAVES_PAGE = Buffer.from('["saves",null]').toString('base64url');
const EXPORT = { method: 'GET', path: `/v1/guild/account/export?after=${SAVES_PAGE}` } as const;
const BATTLE = '{"id":1,"op":"battles.start","data":{"encounterId":"training-yard"}}';
const rename = () => `{"id":1,"op":"guild.rename","data":{"name":"The Same"},"idempotencyKey":"${randomUUID()}"}`;

export const FLOODS: readonly Flood[] = [
  { name: '20 strangers send malformed frames', guilds: 0, connections: 20, inFlight: 75, frame: () => '{' },
  { name: 'A guild puts 254 KiB saves', guilds: 1, connections: 1, inFlight: 16, frame: () => PUT_TILES },
  { name: '8 guilds repeat a free battle', guilds: 8, connections: 8, inFlight: 200, frame: () => BATTLE },
  { name: 'A guild repeats a no-op with new keys', guilds: 1, connections: 4, inFlight: 128, frame: rename },
  { name: '500 exports of 16 MiB of saves', guilds: 1, connections: 500, saves: 64, request: () => EXPORT },
  {
    name: '8 guilds get and put 160 saves of 240 KiB',
    guilds: 8,
    connections: 160,
    saves: 1,
    request: (lane) => (lane < 80 ? PUT_SAVE : GET_SAVE),
  },
  // Last, since its address stays in debt for long after.
  { name: '20 strangers send 1 MiB of brackets', guilds: 0, connections: 20, inFlight: 2, frame: () => NESTED },
];
