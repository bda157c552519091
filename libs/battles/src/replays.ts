// An event log as the table `replays` holds it.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { Problem } from '#protocol/wire';
import { encodeLog, unpackLog } from '#sim';
import type { PackedLog } from '#sim/events';
import type { Database } from '#store';

/** Text that most logs share. Stored ones refer to it, so it must never change. Those of stored format 1 make no use of it. */
const dictionary = Buffer.from(
  '"clock":"tactics","grid":{"id":"","width":,"height":,"rows":["....."]},"summoner":,"wave":,{"team":"neutral","object":true},' +
    '"resource","dispelled","spent","expired","magic","physical",' +
    '{"header":{"clock":"realtime","ticksPerSecond":30,"arena":{"width":20,"height":14},"engineVersion":3,"winner":"a",' +
    '"ticks":,"units":[{"team":"a","relicId":"","vesselId":""},{"team":"b","relicId":"","vesselId":""},' +
    '{"team":"a","guildmasterId":""},{"team":"b","guildmasterId":""}]},"names":["a","b",""],"length":',
);

/** Higher levels save 1% more, for a fifth more time. */
const LEVEL = 4;

export const compressLog = (log: PackedLog): Buffer => deflateRawSync(encodeLog(log), { dictionary, level: LEVEL });

export const decompressLog = (stored: Uint8Array): PackedLog => unpackLog(inflateRawSync(stored, { dictionary }));

/** A battle's stored log, or a refusal that says why it has none. */
export async function readReplay(
  database: Database,
  { id, status }: { id: string; status: string },
): Promise<Uint8Array> {
  const [replay] = await database.query<{ log: Uint8Array }[]>`SELECT log FROM replays WHERE battle_id = ${id}::uuid`;
  if (replay) return replay.log;
  throw new Problem(
    'no_replay',
    status === 'done' ? 'Its replay is no longer kept.' : `The battle's status is "${status}".`,
  );
}
