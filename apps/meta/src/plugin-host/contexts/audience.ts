import { validate as isUuid } from 'uuid';
import { EVERYONE, pluginTopic } from '#platform';
import { own, type Plugin, type TopicAudience } from '#server';

/** Reads `PLUGIN.KEY:ID`. Undefined unless the topic is one of this plugin's. */
export function findTopic({ name, topics = {} }: Plugin, topic: string) {
  const [, owner, key = '', id = ''] = /^([^.]+)\.([^:]+):(.+)$/s.exec(topic) ?? [];
  const admit = owner === name ? own(topics, key) : undefined;
  return admit && { admit, id };
}

/** Where on the push bus a plugin's notice goes. */
export function busAudience(plugin: Plugin, to: Iterable<string> | TopicAudience) {
  if (to === 'everyone') return { topics: [EVERYONE] };
  if (typeof to === 'object' && 'topic' in to) {
    if (!findTopic(plugin, to.topic))
      throw new Error(`"${to.topic}" must be "${plugin.name}.KEY:ID", with a KEY of the plugin's "topics".`);
    return { topics: [pluginTopic(to.topic)], except: to.except };
  }
  const topics = [...to];
  const invalid = topics.find((id) => !isUuid(id));
  if (invalid !== undefined) throw new Error(`"notify" takes a list of guilds' ids, which "${invalid}" is not one of.`);
  return { topics };
}
