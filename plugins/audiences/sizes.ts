// A condition can change with the time alone, so no stored count would stay right. Guilds are asked when an operator looks.
import { DAY_MS, type OperatorReader, shareBefore, sizeFromSample, tryReadFacts } from '#server';
import type { audiencesContract } from './contract.js';

const SAMPLE_SIZE = 2000;
/** Players' calls wait while a page is read. */
const GUILDS_PER_PAGE = 100;
const ACTIVE_MS = 7 * DAY_MS;

export async function sizes(server: OperatorReader<typeof audiencesContract>) {
  const everyone = { guilds: 0, active: 0 };
  const segments = server.content.list('segments').map(({ id }) => ({ id, ...everyone }));
  let after: string | undefined;
  do {
    const page = await server.scanGuilds({ after, limit: GUILDS_PER_PAGE });
    for (const guild of page) {
      for (const count of [
        everyone,
        ...segments.filter(({ id }) => tryReadFacts(guild, () => guild.fact<boolean>('segments', id))),
      ]) {
        count.guilds++;
        if (server.now - guild.lastSeenAt < ACTIVE_MS) count.active++;
      }
    }
    after = page[GUILDS_PER_PAGE - 1]?.id;
  } while (after && everyone.guilds < SAMPLE_SIZE);

  const isExact = !after || (await server.scanGuilds({ after, limit: 1 })).length === 0;
  // The guilds with the lowest ids are a random sample, and the last id says of what fraction. So nothing counts them all.
  const fraction = isExact ? 1 : shareBefore(after!);
  const sizeOf = ({ guilds, active }: typeof everyone) => ({
    guilds: sizeFromSample(guilds, fraction),
    active: sizeFromSample(active, fraction),
  });
  return {
    measuredAt: new Date(server.now).toISOString(),
    sampled: everyone.guilds,
    isExact,
    everyone: sizeOf(everyone),
    segments: segments.map((segment) => ({ id: segment.id, ...sizeOf(segment) })),
  };
}
