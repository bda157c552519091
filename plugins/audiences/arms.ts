// Arms are assigned by weighted rendezvous hashing. Each arm draws a number for the guild, and the best draw wins. So
// nothing is stored, the order of the arms does not matter, and a change of one weight moves guilds only to or from
// that arm. Changing anything here would move guilds in running experiments.
import type { Experiment } from './contract.js';

/** FNV-1a. A cryptographic hash would cost more than all the rest of choosing a guild's overlays. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let place = 0; place < text.length; place++) hash = Math.imul(hash ^ text.charCodeAt(place), 0x01000193);
  return hash;
}

/** MurmurHash3's finalizer, in which each bit of the input affects every bit of the result. */
function mix(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/** Gives the function from a guild's id to its arm. */
export function armChooser({ id: experimentId, arms }: Pick<Experiment, 'id' | 'arms'>): (guildId: string) => string {
  const salted = arms.map(({ id, weight }) => ({ id, weight, salt: mix(hashOf(`${experimentId} ${id}`)) }));
  return (guildId) => {
    const guild = mix(hashOf(guildId));
    let [chosen, least] = ['', Infinity];
    for (const { id, weight, salt } of salted) {
      const draw = -Math.log((mix(guild ^ salt) + 0.5) / 2 ** 32) / weight;
      if (draw < least) [chosen, least] = [id, draw];
    }
    return chosen;
  };
}
