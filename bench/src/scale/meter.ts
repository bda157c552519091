// The CPU time of a few hundred calls. The kernel's ticks of 10 ms are too coarse for that, and its scheduler's count is not.
import { readdirSync, readFileSync } from 'node:fs';

const childrenOf = (pid: number) => readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];

function threadsOf(pid: number | string): [thread: string, nanos: number][] {
  try {
    const folder = `/proc/${pid}/task`;
    return readdirSync(folder).map((id) => [id, parseInt(readFileSync(`${folder}/${id}/schedstat`, 'utf8'))]);
  } catch {
    // It has ended since it was listed.
    return [];
  }
}

/** Gives a function that tells the CPU microseconds since now. A process that has begun or ended, as a vacuum does, is left out. */
export function startMeter({ server, postgres }: Record<string, number>) {
  const read = () => [threadsOf(server!), childrenOf(postgres!).flatMap(threadsOf)];
  const before = new Map(read().flat());
  return () => {
    const [inServer = 0, inPostgres = 0] = read().map(
      (threads) => threads.reduce((sum, [id, nanos]) => sum + nanos - (before.get(id) ?? nanos), 0) / 1000,
    );
    return { total: inServer + inPostgres, inPostgres };
  };
}
