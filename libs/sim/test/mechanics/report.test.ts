import { expect, test } from 'vitest';
import { apply, arena, once, striker } from '../support/arena.js';

test('the report sums damage by channel, healing, shields, control, kills and effects', () => {
  const { report } = arena({
    effects: [
      { id: 'stun', duration: 0.5, components: [{ type: 'control' }] },
      { id: 'ward', components: [{ type: 'shield', amount: 200 }] },
    ],
    abilities: [once('bash', [apply('stun'), { type: 'heal', to: 'self', amount: 500 }])],
    a: [striker(300, { attributes: { spell_edge: 100 }, abilityIds: ['bash'], spec: { startingHealth: 0.9 } })],
    b: [{ passiveIds: ['ward'] }],
  }).result();
  const damage = { physical: 900, magic: 300 };
  expect(report).toMatchObject([
    {
      team: 'a',
      relicId: 'a0',
      damageDealt: damage,
      healingDone: 100,
      healingReceived: 100,
      kills: 1,
      diedAtTick: null,
    },
    {
      damageTaken: damage,
      shieldsGiven: 200,
      damageAbsorbed: 200,
      controlledTicks: 15,
      effectsReceived: { stun: 1, ward: 1 },
      diedAtTick: 61,
    },
  ]);
});
