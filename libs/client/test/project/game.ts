// A studio's client. The package's test compiles it in a new project, where nothing else is installed.
import {
  type Arguments,
  type Catalogue,
  type Events,
  Guildhall,
  type Input,
  isProblem,
  type OperationName,
  type Output,
  Replay,
} from '@guildhall/client';
import { portraitUrl } from '@guildhall/client/render';
import { contract } from './own.js';

const offline = {
  url: 'http://game.invalid',
  fetch: () => Promise.reject(new Error('Nothing is sent.')),
  retrySeconds: 0,
};
export const game = new Guildhall({ ...offline, contracts: [contract] });
export const plain = new Guildhall({ ...offline });

// The declarations of these have inferred types, which must not be too long to write.
export const read = <Name extends OperationName>(name: Name, input: Input<Name>) =>
  plain.call(name, ...([input] as never as Arguments<Name>));
export const listen = <Event extends keyof Events>(event: Event) =>
  new Promise<Events[Event]>((resolve) => plain.on(event, resolve));

export async function standard() {
  const { parts, content } = await plain.call('game.bootstrap');
  const price: number | undefined = parts['shop.list']?.shops[0]?.offers[0]?.price.gold;
  const { kinds }: Catalogue = await plain.call('content.catalogue', { hash: content.derivedHash });
  const health: number | undefined = kinds.relics[0]?.attributes.health;
  const quest: string | undefined = kinds.quests?.[0]?.name;
  const replay = new Replay(await plain.call('battles.replay', { id: '' }));
  for await (const { subject } of plain.items('mail.list')) subject satisfies string;
  plain.on('battle.settled', ({ winner }) => winner satisfies 'a' | 'b' | 'draw' | null);
  // @ts-expect-error The field is `encounterId`.
  await plain.call('battles.start', { encounter: 'training-yard' });
  // @ts-expect-error It needs an input.
  await plain.call('battles.start');
  // @ts-expect-error Only a client that was given the contract knows this op.
  await plain.call('well.toss', { wellId: 'old', coins: 1 });
  // @ts-expect-error The push has no such field.
  plain.on('chat.message', ({ body }) => body);
  // @ts-expect-error A relic has no such field.
  console.log(kinds.relics[0]?.colour);
  return [price, health, quest, replay.at(0).units[0]?.health, portraitUrl({ kind: 'relic', id: 'pike' })];
}

export async function own(error: unknown) {
  const { tossed }: Output<'well.toss', typeof contract> = await game.call('well.toss', { wellId: 'old', coins: 1 });
  game.on('well.echoed', ({ gems }) => gems satisfies number);
  (await game.call('guild.get')).wallet.gold satisfies number | undefined;
  isProblem<typeof contract>(error, 'too_little', 'not_found');
  // @ts-expect-error Coins are a number.
  await game.call('well.toss', { wellId: 'old', coins: '1' });
  // @ts-expect-error There is no such code.
  isProblem<typeof contract>(error, 'too_much');
  return tossed satisfies number;
}
