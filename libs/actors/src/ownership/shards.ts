import { crc32 } from 'node:zlib';

/** The number of shards of each kind of actor. Messages are stored with their shard, so a change needs a migration. */
export const SHARDS = 128;

export const shardOf = (id: string): number => crc32(id) % SHARDS;
