const UNIT_NAME = /^(?:(self|target|other)[._]|context\.(Self|Target|Other)\.)(.+)$/;

export type Participant = 'self' | 'target' | 'other';

/** Splits a formula's name such as `self_armor`, `target.health` or `context.Self.has.burning`. */
export function parseUnitName(name: string): { who: Participant; member: string } | undefined {
  const [, lower, upper, member] = UNIT_NAME.exec(name) ?? [];
  return member === undefined ? undefined : { who: (lower ?? upper!).toLowerCase() as Participant, member };
}

/** The members of any unit that some names read, with the attribute behind those that are worked out from one. */
export const attributesRead = (names: Iterable<string>): string[] =>
  Array.from(names, parseUnitName).flatMap((name) => {
    if (!name) return [];
    return name.member === 'health_share' || name.member === 'missing_health' ? 'max_health' : name.member;
  });
