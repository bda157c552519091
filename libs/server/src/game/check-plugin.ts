// Finds the mistakes in one plugin that would otherwise show only when a player meets them.
import { Cron } from 'croner';
import { z } from 'zod';
import { type Operation, PROBLEMS } from '#protocol';
import { OPERATOR_ROLES } from '#protocol/admin';
import type { AnyHandler } from '../handlers.js';
import type { Plugin } from '../plugin.js';

const NAME = /^[a-z][a-zA-Z0-9-]{0,39}$/;
const FIELDS = new Set(
  `name contract state upgrades uses operations messages queries timers listeners observer guards reservations battles
   mechanics actors jobs tasks chores routes module hosts bots migrations exports erase auditChecks goodsInTransit
   topics showsBattle
   presence blocks unitBonuses timeline highestRank unitPower
   holders clearOld searchFields playerFields wordFilter env checkSettings facts contentListener`.split(/\s+/),
);
const GUARDS = ['player.call', 'battle.start', 'goods.giveUp', 'vessel.recruit', 'guild.rename'];

type Handlers = Readonly<Record<string, AnyHandler | undefined>> | undefined;

function* checkJson(what: string, schema: z.ZodType, io: 'input' | 'output'): Generator<string> {
  try {
    z.toJSONSchema(schema, { io });
  } catch (error) {
    yield `${what} must be plain JSON: ${(error as Error).message}.`;
  }
}

function* checkState(what: string, state: z.ZodType | undefined): Generator<string> {
  if (!state) return;
  if (!(state instanceof z.ZodObject)) return yield `${what} must be a z.object.`;
  const blank = state.safeParse({});
  if (!blank.success)
    yield `Every field of ${what} needs a default, and "${String(blank.error.issues[0]?.path[0])}" has none.`;
  yield* checkJson(what, state, 'output');
}

function* checkContent({ content }: Plugin['contract']): Generator<string> {
  for (const [kind, { schema, folder, public: shown = [] }] of Object.entries(content)) {
    if (!/^[a-z][a-z0-9_-]*$/.test(folder)) yield `The folder "${folder}" must be one word in lower case.`;
    if (!(schema instanceof z.ZodObject && 'id' in schema.shape)) {
      yield `The content "${kind}" must be a z.strictObject with an "id".`;
      continue;
    }
    for (const field of shown) if (!(field in schema.shape)) yield `The content "${kind}" has no field "${field}".`;
    yield* checkJson(`The content "${kind}"`, schema, 'input');
  }
}

function* checkOperation(operation: Operation, handler: AnyHandler): Generator<string> {
  const { name, method, path, role, input, problems = [], ownProblems = {} } = operation;
  if (!['GET', 'POST', 'PUT', 'DELETE'].includes(method)) yield `${name}: the method must be GET, POST, PUT or DELETE.`;
  if (!(input instanceof z.ZodObject)) return yield `${name}: the input must be a z.strictObject.`;
  if (role && !OPERATOR_ROLES.includes(role)) yield `${name}: the role must be one of ${OPERATOR_ROLES.join(', ')}.`;
  if (!path.startsWith('/v1/') || path.startsWith('/v1/admin/') !== !!role) {
    yield `${name}: its path must begin with /v1/, and with /v1/admin/ if and only if it has a role.`;
  }
  for (const [, field = ''] of path.matchAll(/:(\w+)/g)) {
    if (!(field in input.shape)) yield `${name}: its path names ":${field}", which its input lacks.`;
  }
  for (const code of problems) {
    if (!(code in PROBLEMS) && !(code in ownProblems)) yield `${name}: the contract declares no problem "${code}".`;
  }
  if (operation.bootstrap && (method !== 'GET' || role || operation.verbatim || !input.safeParse({}).success))
    yield `${name}: only a player's GET that needs no input can be a part of the bootstrap.`;
  if (operation.public && handler.style !== 'identity') yield `${name}: only a way of signing in can be public.`;
  if (method === 'GET' && (handler.lookup ?? handler.style))
    yield `${name}: a GET is a plain function, which may wait.`;
}

/** Each definition needs exactly one handler, and each handler a definition. */
function* checkPairs(what: string, keys: string[], groups: Handlers[]) {
  const handled = groups.flatMap((group) => Object.keys(group ?? {}));
  for (const key of keys) {
    const count = handled.filter((other) => other === key).length;
    if (count !== 1) yield `The ${what} "${key}" has ${count === 0 ? 'no handler' : 'more than one handler'}.`;
  }
  for (const key of handled) if (!keys.includes(key)) yield `The contract has no ${what} "${key}" for that handler.`;
}

export function* checkPlugin(plugin: Plugin): Generator<string> {
  const { contract, actors = [], jobs = {}, guards = {}, hosts = {} } = plugin;
  if (!NAME.test(plugin.name))
    yield 'Its name must be a word of up to 40 letters, digits and "-", beginning in lower case.';
  for (const field of Object.keys(plugin)) if (!FIELDS.has(field)) yield `A plugin has no field "${field}".`;
  for (const name of Object.keys(guards))
    if (!GUARDS.includes(name)) yield `The guards are ${GUARDS.join(', ')}; not "${name}".`;
  if (plugin.bots !== undefined && typeof plugin.bots !== 'function')
    yield `Its "bots" must be a function, such as () => import('./bots.js').`;
  yield* checkState('its state', plugin.state);
  yield* checkContent(contract);
  if (contract.settings?.safeParse({}).success === false) yield 'Every field of its settings needs a default.';
  yield* checkPairs('fact', Object.keys(contract.facts), [plugin.facts as Handlers]);
  for (const name of Object.keys(contract.facts))
    if (!/^[a-z]\w*$/.test(name)) yield `Formulas cannot spell the fact "${name}". Use letters, digits and "_".`;

  const operationHandlers = [plugin.operations as Handlers, ...actors.map(({ operations }) => operations)];
  yield* checkPairs('operation', Object.keys(contract.operations), operationHandlers);
  for (const [key, operation] of Object.entries(contract.operations)) {
    const handler = operationHandlers.find((group) => group?.[key])?.[key];
    if (handler) yield* checkOperation(operation, handler);
  }
  yield* checkPairs('query', Object.keys(contract.queries), [plugin.queries as Handlers]);

  const messages = Object.entries(contract.messages);
  const receivers = [{ kind: 'guild', messages: plugin.messages as Handlers }, ...actors];
  for (const { kind, messages: handlers } of receivers) {
    const keys = messages.flatMap(([key, { to }]) => (to === kind ? key : []));
    yield* checkPairs(`message to ${kind}`, keys, [handlers]);
  }
  const kinds = [...receivers.map(({ kind }) => kind), ...Object.values(hosts).flat()];
  for (const [key, { to }] of messages)
    if (!kinds.includes(to)) yield `The message "${key}" is to "${to}", which is none of its actors.`;

  for (const { kind, state, operations, idOf } of actors) {
    if (!NAME.test(kind)) yield `The kind "${kind}" must be a word of up to 40 letters, digits and "-".`;
    if (operations && !idOf) yield `The actor "${kind}" has operations, so it needs "idOf".`;
    yield* checkState(`the state of "${kind}"`, state);
  }
  for (const [name, { cron, timeZone = 'UTC' }] of Object.entries(jobs)) {
    try {
      if (!new Cron(cron, { timezone: timeZone }).nextRun()) yield `The job "${name}" would never run.`;
    } catch (error) {
      yield `The job "${name}": ${(error as Error).message}`;
    }
  }
}
