import { defineContract, z } from 'guildhall/contract';
import { definePlugin, Problem } from 'guildhall/server';
import { expect, test } from 'vitest';
import { codeOf, get, parkedFor, post, shareServer, walletOf } from '../support/plugins.js';

const heard = [];
const contract = defineContract({
  name: 'drum',
  operations: { beat: post('drum/beats'), roll: post('drum/rolls'), look: get('drum') },
  events: { beaten: z.object({ beat: z.int() }), echoed: z.object({}), rolled: z.object({ depth: z.int() }) },
});
const drum = definePlugin(contract, {
  state: z.object({ depth: z.int().default(0) }),
  operations: {
    beat(guild) {
      for (const beat of [1, 2]) guild.emit('drum.beaten', { beat });
      heard.push('command');
      return {};
    },
    roll: (guild) => guild.emit('drum.rolled', { depth: 1 }) ?? {},
    look: (guild) => guild.state,
  },
  listeners: {
    'drum.beaten'(guild, { beat }) {
      heard.push(`drum ${beat}`);
      if (beat === 1) guild.emit('drum.echoed', {});
    },
    'drum.rolled'(guild, { depth }) {
      guild.set({ depth });
      guild.emit('drum.rolled', { depth: depth + 1 });
    },
  },
});
const listener = (name) =>
  definePlugin(defineContract({ name }), {
    uses: [contract],
    listeners: {
      'drum.beaten': (_, { beat }) => heard.push(`${name} ${beat}`),
      'drum.echoed': () => heard.push(`${name} echo`),
    },
  });

/** A command may be decided more than once, so only each guard's last call is kept. */
const asked = new Map();
const refuse = (name) => (guild, action) => {
  asked.set(name, action);
  if (guild.state.rule === 'refuse') throw new Problem('forbidden', `No ${name}.`);
  if (guild.state.rule === 'meddle') guild.grant({ gems: 1 }, 'warden.bribe');
};
const GUARDS = ['battle.start', 'goods.giveUp', 'vessel.recruit', 'guild.rename'];
const warden = definePlugin(
  defineContract({ name: 'warden', operations: { rule: post('warden', { rule: z.string() }) } }),
  {
    state: z.object({ rule: z.string().default('') }),
    operations: { rule: (guild, rule) => guild.set(rule) ?? {} },
    guards: Object.fromEntries(GUARDS.map((name) => [name, refuse(name)])),
    reservations: ({ state }) => (state.rule === 'jail' ? [{ vesselIds: ['dagna'], reason: 'in jail' }] : []),
  },
);

let server;
shareServer({ plugins: [listener('zeta'), drum, listener('alpha'), warden] }, (started) => (server = started));

test('listeners run after the command, event by event, in the order of the plugins', async () => {
  await (await server.player()).drum.beat();
  expect(heard.join()).toBe('command,zeta 1,drum 1,alpha 1,zeta 2,drum 2,alpha 2,zeta echo,alpha echo');
});

test('a chain of events ends at eight, where its last listener is parked', async () => {
  const player = await server.player();
  await player.drum.roll();
  expect(await player.drum.look()).toEqual({ depth: 7 });
  expect(await parkedFor(server, player)).toMatchObject([
    { op: 'drum.on.drum.rolled', error: expect.stringContaining('more than 8 events') },
  ]);
});

const guarded = (player) => [
  () => player.battles.start({ encounterId: 'training-yard' }),
  () => player.roster.dismiss({ vesselId: 'pell' }),
  () => player.roster.recruit({ vesselId: 'orrin' }),
  () => player.guild.rename({ name: 'Renamed' }),
];

test('each guard is told of its action, and can refuse it but change nothing', async () => {
  const player = await server.player();
  for (const [rule, code] of [
    ['refuse', 'forbidden'],
    ['meddle', 'internal'],
  ]) {
    await player.warden.rule({ rule });
    const before = await player.guild.get();
    asked.clear();
    for (const act of guarded(player)) expect(await codeOf(act())).toBe(code);
    expect(await player.guild.get()).toEqual(before);
    expect([...asked]).toMatchObject([
      ['battle.start', { kind: 'encounter', encounterId: 'training-yard' }],
      ['goods.giveUp', { goods: { 'vessel:pell': 1 } }],
      ['vessel.recruit', { vesselId: 'orrin' }],
      ['guild.rename', { name: 'Renamed' }],
    ]);
  }
  await player.warden.rule({ rule: '' });
  for (const act of guarded(player)) await act();
  expect((await walletOf(player)).gems).toBe(0);
});

test('a reserved vessel neither fights nor changes, and the refusal gives the reason', async () => {
  const player = await server.player();
  await player.warden.rule({ rule: 'jail' });
  await expect(player.battles.start({ encounterId: 'training-yard' })).rejects.toThrow('"dagna" is in jail');
  expect(await codeOf(player.roster.unequip({ vesselId: 'dagna' }))).toBe('in_use');
});
