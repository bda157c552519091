// The map in a player's words.
import { type MapObject, MarchState } from '#client';
import { type Catalogue, humanize } from '../game/index.js';
import type { March } from './world.js';

const STATES: Record<keyof typeof MarchState, string> = {
  idle: 'Guarding home',
  staying: 'Waiting',
  retreating: 'Retreating',
  occupying: 'Taking over',
  gathering: 'Gathering',
  garrisoning: 'On guard',
  besieging: 'Besieging',
  transferred: 'At the post',
  rallied: 'Rallied',
  recruiting: 'Healing',
  arrived: 'Arriving',
  marching: 'Marching',
  transferring: 'Marching',
  rallying: 'Rallying',
  transporting: 'Returning',
  fighting: 'Fighting',
  waiting: 'About to fight',
};

export function stateText(state: number | undefined): string {
  const name = (Object.keys(STATES) as (keyof typeof STATES)[]).find((key) => MarchState[key] === state);
  return name ? STATES[name] : '';
}

export const isReturning = ({ order }: March): boolean =>
  ['recall', 'retreat', 'transport'].includes(order?.type ?? '');

export const marchText = (march: March): string =>
  march.state === MarchState.marching && isReturning(march) ? STATES.transporting : stateText(march.state);

export const leaderOf = (catalogue: Catalogue, { vessels }: March): string =>
  `${catalogue.name('vessels', vessels[0]!.vesselId)}${vessels.length > 1 ? ` +${vessels.length - 1}` : ''}`;

export function nameOf({ kind, name = '' }: Pick<MapObject, 'kind' | 'name'>): string {
  if (kind === 'home') return name || 'Abandoned home';
  if (kind === 'node' || kind === 'monster') return humanize(name);
  return kind === 'city' ? `City ${name}` : humanize(kind);
}
