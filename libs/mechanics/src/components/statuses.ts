// Components that are one status, to which targeting, damage or the clock gives its meaning.
import { defineComponent } from '../define.js';
import type { Status } from '../effect-builder.js';

const defineStatus = <const Type extends string>(type: Type, status: Status, description: string) =>
  defineComponent({ type, version: 1, description, schema: () => ({}), compile: (_, it) => it.addStatus(status) });

export const taunt = defineStatus('taunt', 'taunted', 'Forces the bearer to attack whoever applied the effect.');

export const charm = defineStatus(
  'charm',
  'charmed',
  'The bearer fights for whoever applied the effect, for as long as that unit lives.',
);

export const stance = defineStatus(
  'stance',
  'inStance',
  'Ends the effect when its bearer walks, attacks or begins an ability that is not triggered.',
);

export const stealth = defineStatus(
  'stealth',
  'hidden',
  'Enemies cannot choose the bearer as a target while it has a visible ally.',
);

export const evade = defineStatus('evade', 'evasive', 'Makes an attack miss the bearer, at the price of one stack.');
