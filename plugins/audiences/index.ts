// Segments and experiments. Both are only facts, which overlays and any other condition can read.
import { type Content, definePlugin, type GuildSnapshot, periodAt, scheduleOf } from '#server';
import { armChooser } from './arms.js';
import { audiencesContract } from './contract.js';
import { sizes } from './sizes.js';

type Contract = typeof audiencesContract;
type Guild = Pick<GuildSnapshot<Contract, object>, 'id' | 'now' | 'content' | 'meets'>;

const experimentsOf = (content: Content<Contract>) =>
  new Map(content.list('experiments').map((one) => [one.id, { ...one, armOf: armChooser(one) }]));

function armOf(guild: Guild, id: string): string {
  const experiment = guild.content.derived(experimentsOf).get(id);
  const takesPart = experiment && periodAt(experiment.calendar, guild.now) && guild.meets(experiment.requires);
  return takesPart ? experiment.armOf(guild.id) : '';
}

const isIn = (guild: Guild, id: string) => guild.meets(guild.content.find('segments', id)?.requires ?? false);

export const audiences = definePlugin(audiencesContract, {
  facts: { segments: isIn, arms: armOf },
  operations: {
    list: ({ content, now }) => ({
      segments: content
        .list('segments')
        .map(({ id, description, requires }) => ({ id, description, requires: String(requires) })),
      experiments: content.list('experiments').map(({ id, description, requires, calendar, arms }) => {
        const total = arms.reduce((sum, { weight }) => sum + weight, 0);
        return {
          id,
          description,
          requires: requires === undefined ? null : String(requires),
          arms: arms.map((arm) => ({ id: arm.id, share: arm.weight / total })),
          ...scheduleOf(calendar, now),
        };
      }),
    }),

    sizes,

    ofPlayer: (guild) => ({
      segmentIds: guild.content.list('segments').flatMap(({ id }) => (isIn(guild, id) ? id : [])),
      arms: Object.fromEntries(
        guild.content.list('experiments').flatMap(({ id }) => (armOf(guild, id) ? [[id, armOf(guild, id)]] : [])),
      ),
    }),
  },
});
