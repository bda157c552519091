// SQL for the ids of generated rows. Each follows from a number, so that tables can be filled one by one.

/** A version 4 UUID that follows from a text. */
const idOf = (text: string) => `overlay(overlay(md5(${text}) placing '4' from 13) placing '8' from 17)::uuid`;

/** Guild number `n` signs in with the device `benchmark-device-n`. */
export const guildId = (n: string) => idOf(`'guild ' || (${n})`);
export const allianceId = (n: string) => idOf(`'alliance ' || (${n})`);

/** Guild `n` is in alliance `n / ALLIANCE_SIZE`, which its first member leads. */
export const ALLIANCE_SIZE = 50;

export const YEAR_MS = 365 * 86_400_000;

/** A version 7 UUID, as a battle that began at this time has. `text` tells it from others of the same millisecond. */
export const battleId = (ms: string, text: string) =>
  `(lpad(to_hex((${ms})::bigint), 12, '0') || '7' || overlay(left(md5((${text})::text), 19) placing '8' from 4))::uuid`;

export const timeOf = (ms: string) => `to_timestamp((${ms}) / 1000.0)`;
