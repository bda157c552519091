import { ADMIT_SUBSCRIBER, Problem } from '#protocol';
import type { Handler } from '../guild/handlers.js';
import { withDeadline } from './adapter.js';
import { findTopic } from './contexts/audience.js';
import { GuildContext } from './contexts/guild-context.js';
import type { Scopes } from './scope.js';

/** Answers a gateway that asks whether a guild's socket may subscribe. */
export const admitSubscriber = ({ all }: Scopes): Handler => ({
  op: ADMIT_SUBSCRIBER,
  async query(source, { topic }: { topic: string }) {
    for (const scope of all) {
      const found = findTopic(scope.plugin, topic);
      if (!found) continue;
      await withDeadline(() => found.admit(new GuildContext(scope, source) as never, found.id));
      return {};
    }
    throw new Problem('not_found', `There is no topic "${topic}".`);
  },
});
