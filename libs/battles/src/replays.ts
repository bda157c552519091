// An event log as the table `replays` holds it.
import { deflateRawSync, inflateRawSync, type InflateRaw } from 'node:zlib';
import { Problem } from '#protocol/wire';
import { encodeLog, unpackLog } from '#sim';
import type { PackedLog } from '#sim/events';
import type { Database } from '#store';

/**
 * The deflate dictionary, made of text that most logs share. Stored logs of format 2 depend on it, so it must never
 * change.
 */
const dictionary = Buffer.from(
  '"clock":"tactics","grid":{"id":"","width":,"height":,"rows":["....."]},"wave":,{"team":"neutral","object":true},' +
    '"immune","dodge","miss","thorns","health","dispelled","resource","lifesteal","regeneration","spent","expired",' +
    '"magic","physical","summoner":{"team":"b","relicId":"\x02{"header":{"clock":"realtime","ticksPerSecond":30,' +
    '"arena":{"width":20,"height":14},"engineVersion":3,"winner":"a","ticks":,"units":[{"team":"a","relicId":"",' +
    '"vesselId":""},{"team":"b","relicId":""},{"team":"a","relicId":""},{"team":"a","guildmasterId":""},' +
    '{"team":"b","guildmasterId":""}]},"names":["a","b",""],"length":',
);

/** Only the log's first line is deflated, since its events are packed already. */
export function compressLog(log: PackedLog): Buffer {
  const bytes = encodeLog(log);
  const lineEnd = bytes.indexOf(0x0a) + 1;
  return Buffer.concat([deflateRawSync(bytes.subarray(0, lineEnd), { dictionary }), bytes.subarray(lineEnd)]);
}

/** A deflated stream marks its own end. In format 1 it holds the whole log, and nothing follows it. */
export function decompressLog(stored: Uint8Array): PackedLog {
  // Node's types leave out what `info` makes it return.
  const { buffer, engine } = inflateRawSync(stored, { dictionary, info: true }) as unknown as {
    buffer: Buffer;
    engine: InflateRaw;
  };
  return unpackLog(Buffer.concat([buffer, stored.subarray(engine.bytesWritten)]));
}

/** Reads a battle's stored log, or throws a `Problem` that says why it has none. */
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
