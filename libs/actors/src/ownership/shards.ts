import { crc32 } from 'node:zlib';

/** For each kind of actor. Messages in the outbox are stored with their shard, so a change needs a migration. */
export const SHARDS = 128;

export const shardOf = (id: string): number => crc32(id) % SHARDS;
