import { readPack, STARTER_PACK } from '#content';
import { compileRules, explainReaction, type Enchanted } from '#sim';
import type { PackOptions } from '../config/pack-options.js';

export interface ReactOptions extends PackOptions {
  surface: string;
  element: string;
}

function read(text: string): Enchanted {
  const [id = '', ...rest] = text.split(':');
  const magic = rest.length > 0 ? rest.join(':') : 'neutral';
  if (magic === 'neutral' || magic === 'blessed' || magic === 'cursed') return { id, magic };
  throw new Error(`There is no magic "${magic}". Write "${id}", "${id}:blessed" or "${id}:cursed".`);
}

const write = (patch: Enchanted | null) =>
  patch && (patch.magic === 'neutral' ? patch.id : `${patch.id}:${patch.magic}`);

export async function explain(options: ReactOptions) {
  const { pack } = await readPack(options.content ?? STARTER_PACK, options.format);
  const [before, element] = [read(options.surface), read(options.element)];
  const isTime = element.id === 'time' && !pack.elements.some(({ id }) => id === 'time');
  const after = explainReaction(
    compileRules(pack, options.format?.mechanics),
    before.id === 'none' ? undefined : before,
    isTime ? undefined : element,
  );
  const [surface, cloud] = [write(after.surface), write(after.cloud)];
  const lines = [
    `Surface: ${surface ?? 'none'}`,
    `Cloud:   ${cloud ?? 'none'}`,
    after.explosion && 'The cell explodes.',
    after.spreads && `The ${element.id} goes on through the connected ${before.id}.`,
    after.strikes && 'It strikes the units in each cell that it reaches.',
  ];
  return { surface, cloud, explosion: after.explosion, summary: lines.filter(Boolean).join('\n') };
}
