/** What a unit's effects amount to, as bits. Always derived from the effects present. */
export const Flag = {
  cannotMove: 1,
  cannotAttack: 2,
  cannotCast: 4,
  taunted: 8,
  hidden: 16,
  invulnerable: 32,
  evasive: 64,
  shielded: 128,
  empowered: 256,
  refusesEffects: 512,
  charmed: 1024,
  inStance: 2048,
  redirectsDamage: 4096,
  hasAura: 8192,
} as const;

export const CONTROLLED = Flag.cannotMove | Flag.cannotAttack | Flag.cannotCast | Flag.taunted;

/** The flags that the event log reports. */
export const LOGGED_FLAGS = CONTROLLED | Flag.hidden | Flag.invulnerable;
