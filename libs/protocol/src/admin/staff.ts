import { z } from 'zod';
import { operation } from '../operation.js';
import { done, nothing, text, timestamp, uuid } from '../values.js';
import { counter, deadline, listing, listOf, operatorRole, optionalReason } from './values.js';

const name = z
  .string()
  .regex(/^[\w.@-]{1,64}$/, 'must be 1 to 64 letters, digits, ".", "@", "_" or "-"')
  .toLowerCase();
const password = text(12, 256);
const token = z.string().describe('Send as `Authorization: Bearer …`.');

const caller = z.object({ name: z.string(), role: operatorRole }).meta({ id: 'Caller' });
const operator = caller.extend({ id: z.uuid(), createdAt: timestamp }).meta({ id: 'Operator' });
const apiKey = operator.extend({ createdBy: z.string(), expiresAt: timestamp.nullable() }).meta({ id: 'ApiKey' });

export const signIn = operation({
  name: 'admin.auth.signIn',
  summary: 'Sign in as an operator',
  description: 'The first operator is `admin`, with the password that the first start showed.',
  method: 'POST',
  path: '/v1/admin/auth/sign-in',
  public: true,
  input: z.strictObject({ name, password: text(1, 256) }),
  output: caller.extend({ id: z.uuid(), token, expiresAt: timestamp }),
  problems: ['unauthenticated'],
});

const jsonSchema = z.record(z.string(), z.unknown()).describe('A JSON Schema.');

const pluginOperation = z.object({
  name: z.string(),
  summary: z.string(),
  description: z.string().optional(),
  method: z.enum(['GET', 'POST', 'PUT', 'DELETE']),
  path: z.string(),
  headers: z.record(z.string(), z.string()).optional().describe('The input fields that go in headers.'),
  role: operatorRole,
  input: jsonSchema,
  output: jsonSchema,
});

const plugin = z.object({
  name: z.string(),
  events: z.array(z.string()),
  state: jsonSchema.optional().describe('The JSON Schema of what it keeps in each guild.'),
  actors: z.array(z.object({ kind: z.string(), state: jsonSchema })).describe('Its kinds of shared actor.'),
  operations: z.array(pluginOperation).describe('Those for operators.'),
});

export const listPlugins = operation({
  name: 'admin.plugins.list',
  summary: "List the game's plugins, in their order",
  method: 'GET',
  path: '/v1/admin/plugins',
  role: 'viewer',
  input: z.strictObject({}),
  output: z.object({ plugins: z.array(plugin) }),
});

export const whoAmI = operation({
  name: 'admin.auth.me',
  summary: 'Show the name and role behind a token',
  method: 'GET',
  path: '/v1/admin/auth/me',
  role: 'viewer',
  input: nothing,
  output: caller,
});

export const signOut = operation({
  name: 'admin.auth.signOut',
  summary: 'End this session',
  method: 'POST',
  path: '/v1/admin/auth/sign-out',
  role: 'viewer',
  input: nothing,
  output: done,
});

export const changePassword = operation({
  name: 'admin.auth.changePassword',
  summary: "Change one's own password, and end one's other sessions",
  method: 'PUT',
  path: '/v1/admin/auth/password',
  role: 'viewer',
  input: z.strictObject({ current: text(1, 256), password }),
  output: done,
});

export const listStaff = operation({
  name: 'admin.staff.list',
  summary: 'List operators and API keys',
  method: 'GET',
  path: '/v1/admin/operators',
  role: 'admin',
  input: nothing,
  output: z.object({ operators: z.array(operator), keys: z.array(apiKey) }),
});

export const createOperator = operation({
  name: 'admin.staff.create',
  summary: 'Add an operator',
  method: 'POST',
  path: '/v1/admin/operators',
  role: 'admin',
  status: 201,
  input: z.strictObject({ name, password, role: operatorRole, reason: optionalReason }),
  output: operator,
  problems: ['name_taken'],
});

export const updateOperator = operation({
  name: 'admin.staff.update',
  summary: "Change an operator's role or password",
  description: "A new password ends the operator's sessions.",
  method: 'PUT',
  path: '/v1/admin/operators/:id',
  role: 'admin',
  input: z.strictObject({
    id: uuid,
    role: operatorRole.optional(),
    password: password.optional(),
    replaces: operatorRole
      .optional()
      .describe('The role that you take them to have. If it is another, nothing changes.'),
    reason: optionalReason,
  }),
  output: operator,
  problems: ['not_found', 'in_use', 'version_mismatch'],
});

export const removeOperator = operation({
  name: 'admin.staff.remove',
  summary: 'Remove an operator, with the API keys that they made',
  method: 'DELETE',
  path: '/v1/admin/operators/:id',
  role: 'admin',
  input: z.strictObject({ id: uuid, reason: optionalReason }),
  output: done,
  problems: ['not_found', 'in_use'],
});

export const createKey = operation({
  name: 'admin.staff.createKey',
  summary: 'Make an API key for a script',
  description: 'Its token is shown this once.',
  method: 'POST',
  path: '/v1/admin/keys',
  role: 'admin',
  status: 201,
  input: z.strictObject({ name, role: operatorRole, expiresAt: deadline.optional(), reason: optionalReason }),
  output: apiKey.extend({ token }),
  problems: ['name_taken'],
});

export const revokeKey = operation({
  name: 'admin.staff.revokeKey',
  summary: 'Revoke an API key',
  method: 'DELETE',
  path: '/v1/admin/keys/:id',
  role: 'admin',
  input: z.strictObject({ id: uuid, reason: optionalReason }),
  output: done,
  problems: ['not_found'],
});

export const listAudit = operation({
  name: 'admin.audit.list',
  summary: 'List who changed what and why, newest first',
  method: 'GET',
  path: '/v1/admin/audit',
  role: 'viewer',
  input: z.strictObject({
    operator: text(1, 128).optional().describe('A name in any letter case, or `key:NAME` for an API key.'),
    target: text(1, 128)
      .optional()
      .describe(
        "An id or a release's hash, whole or its first 8 characters; an operator's name; or else a guild's or an alliance's name.",
      ),
    ...listing(counter),
  }),
  output: listOf(
    z.object({
      id: z.int(),
      at: timestamp,
      operator: z.string(),
      action: z.string(),
      target: z.string().nullable(),
      reason: z.string(),
      details: z.record(z.string(), z.unknown()),
      targetName: z.string().nullable().describe('The present name of a guild, an alliance or a world.'),
    }),
  ),
});
