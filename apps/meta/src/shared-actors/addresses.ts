import { v5 as nameBasedId, validate as isUuid } from 'uuid';
import type { Address } from '#actors';
import { Problem, text } from '#protocol';

/** Stored ids are derived from this, so it must never change. */
const NAMESPACE = '6f0c7f0e-5c0a-4d53-9d0b-1f4f6c1d2a77';
const actorName = text(1, 128);

/**
 * The id is a hash of the kind and the name, so it cannot collide with a guild's or with that of another kind of actor.
 */
export function namedAddress(kind: string, name: string): Address {
  if (!actorName.safeParse(name).success) throw new Problem('invalid_input', `A ${kind}'s id has 1 to 128 characters.`);
  return { kind, id: nameBasedId(`${kind}:${name}`, NAMESPACE), name };
}

/** Returns the address of an actor whose id is a generated UUID, and not derived from a name. */
export function generatedAddress(kind: string, id: string): Address {
  if (!isUuid(id)) throw new Problem('not_found', `There is no ${kind} ${JSON.stringify(id)?.slice(0, 200)}.`);
  return { kind, id: id.toLowerCase() };
}
