// Mistakes in plugins stop the start, and say whose they are.
import { defineContract, z } from 'guildhall/contract';
import { defineActor, definePlugin, flow, Game, shop, standardPlugins, withLookup } from 'guildhall/server';
import { expect, test } from 'vitest';
import { get, post } from '../support/plugins.js';

const plugin = (name, contract = {}, rules = {}) => definePlugin(defineContract({ name, ...contract }), rules);
const withOperation = (name, operation) => plugin(name, { operations: { go: operation } }, { operations: { go() {} } });
const entry = z.strictObject({ id: z.string() });
const route = (path) => ({ routes: [{ method: 'POST', path, summary: '', handle: () => ({}) }] });

test.each([
  ['op "same.go"', (name) => withOperation(name, { ...get(name), name: 'same.go' })],
  ['route "GET /v1/wells/:"', (name) => withOperation(name, get(`wells/:${name}`, { [name]: z.string() }))],
  ['route "POST /hooks"', (name) => plugin(name, {}, route('/hooks'))],
  ['event "well.dried"', (name) => plugin(name, { events: { 'well.dried': z.object({}) } })],
  ['push "well.dried"', (name) => plugin(name, { pushes: { 'well.dried': z.object({}) } })],
  ['content folder "wells"', (name) => plugin(name, { content: { [name]: { schema: entry, folder: 'wells' } } })],
  [
    'kind of actor "well"',
    (name) => plugin(name, {}, { actors: [defineActor({}, { kind: 'well', state: z.object({}) })] }),
  ],
  ['kind of battle "duel"', (name) => plugin(name, {}, { battles: { duel() {} } })],
  ['export section "wells"', (name) => plugin(name, {}, { exports: { wells() {} } })],
  ['audit check "wells"', (name) => plugin(name, {}, { auditChecks: { wells: '' } })],
])('two plugins cannot have the %s', (claim, make) => {
  expect(() => new Game([make('one'), make('two')])).toThrow(
    `The ${claim} belongs to both the plugin "one" and the plugin "two".`,
  );
});

test.each([
  ['op "guild.get"', withOperation('one', { ...get('one'), name: 'guild.get' })],
  ['route "POST /v1/battles"', withOperation('one', post('battles'))],
  ['event "battle.settled"', plugin('one', { events: { 'battle.settled': z.object({}) } })],
  ['push "goods.received"', plugin('one', { pushes: { 'goods.received': z.object({}) } })],
  ['audit check "holdings"', plugin('one', {}, { auditChecks: { holdings: '' } })],
])("nor can one have the kernel's %s", (claim, one) => {
  expect(() => new Game([one])).toThrow(`The ${claim} belongs to both Guildhall and the plugin "one".`);
});

test.each([
  ['The plugin name "shop" belongs to both', shop],
  ['is not a plugin', shop.contract],
  ['The operation "go" has no handler.', plugin('one', { operations: { go: get('one') } })],
  ['The contract has no operation "go"', plugin('one', {}, { operations: { go() {} } })],
  ['there is no event "battle.won"', plugin('one', {}, { listeners: { 'battle.won'() {} } })],
  ['A listener hears one event', plugin('one', {}, { listeners: { 'battle.*'() {} } })],
  ['no field "listners"', plugin('one', {}, { listners: {} })],
  ['"coins" has none', plugin('one', {}, { state: z.object({ coins: z.int() }) })],
  ['must be plain JSON', plugin('one', {}, { state: z.object({ at: z.date().default(new Date()) }) })],
  ['The job "nightly"', plugin('one', {}, { jobs: { nightly: { cron: 'at night', run() {} } } })],
  ['The job "nightly"', plugin('one', {}, { jobs: { nightly: { cron: '0 0 * * *', timeZone: 'Mars', run() {} } } })],
  ['The chore "dust" needs "everyMs"', plugin('one', {}, { chores: { dust: { every: 5, run() {} } } })],
  ['The timer "ring" must not be async', plugin('one', {}, { timers: { async ring() {} } })],
  ['The listener "guild.founded" must not be async', plugin('one', {}, { listeners: { async 'guild.founded'() {} } })],
  ['The guard "guild.rename" must not be async', plugin('one', {}, { guards: { async 'guild.rename'() {} } })],
  [
    'The operation "go" must not be async',
    plugin('one', { operations: { go: post('one') } }, { operations: { async go() {} } }),
  ],
  ['cannot have a lookup', plugin('one', {}, { listeners: { 'guild.founded': withLookup(Boolean, Boolean) } })],
  [
    'The guard "guild.rename" cannot have a lookup',
    plugin('one', {}, { guards: { 'guild.rename': withLookup(Boolean, Boolean) } }),
  ],
  ['The timer "ring" cannot be a flow', plugin('one', {}, { timers: { ring: flow(Boolean) } })],
  [
    'The operation "go" cannot be a flow',
    plugin(
      'one',
      { operations: { go: post('admin/one', {}, { role: 'admin' }) } },
      { operations: { go: flow(Boolean) } },
    ),
  ],
  ['must begin with "/"', plugin('one', {}, route('hooks'))],
])('%s (%#)', (message, one) => {
  expect(() => new Game([...standardPlugins, one])).toThrow(message);
});
