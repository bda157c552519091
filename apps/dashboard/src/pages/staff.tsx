import { Alert, Button, Code, CopyButton, Group, NativeSelect, PasswordInput, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { admin, OPERATOR_ROLES, type OperatorRole } from '#protocol/admin';
import { useRead } from '../api.js';
import { isoTimeOf, time } from '../format.js';
import { Action } from '../parts/action.js';
import { LocalTime } from '../parts/fields.js';
import { Loaded, Page, Panel, When } from '../parts/layout.js';
import { DataTable } from '../parts/table.js';

const ROLES =
  'A viewer reads. Support also acts on players. A designer also releases content. An admin does everything.';

const name = (
  <TextInput
    name="name"
    label="Name"
    required
    pattern="[\w.@\-]{1,64}"
    title="Letters, digits and . @ _ -"
    autoComplete="off"
    data-autofocus
  />
);
const roles = (role: OperatorRole) => (
  <NativeSelect name="role" label="Role" description={ROLES} data={OPERATOR_ROLES} defaultValue={role} />
);
const password = (required: boolean) => (
  <PasswordInput
    name="password"
    label={required ? 'Password' : 'New password'}
    description="12 characters or more."
    minLength={12}
    autoComplete="new-password"
    required={required}
  />
);

const addOperator = (
  <Action
    label="Add operator"
    tone="main"
    operation={admin.createOperator}
    done={({ name, role }) => `${name} is added, as ${role}.`}
    input={({ name = '', password = '', role }) => ({ name, password, role: role as OperatorRole })}
  >
    {name}
    {password(true)}
    {roles('viewer')}
  </Action>
);

const Manage = ({ id, name, role }: { id: string; name: string; role: OperatorRole }) =>
  name === 'admin' ? (
    <Text size="xs" c="dimmed" ta="right">
      Its password is a setting of the server.
    </Text>
  ) : (
    <Group gap="xs" justify="end" wrap="nowrap">
      <Action
        label="Change"
        operation={admin.updateOperator}
        title={`Change ${name}`}
        done={(changed, { password }) => `${name} is ${changed.role}${password ? ', with a new password' : ''}.`}
        input={(fields) => ({
          id,
          // A role that was left alone is not sent, since another operator may have changed it meanwhile.
          ...(fields.role !== role && { role: fields.role as OperatorRole, replaces: role }),
          password: fields.password || undefined,
        })}
      >
        {roles(role)}
        {password(false)}
      </Action>
      <Action
        label="Remove"
        tone="danger"
        operation={admin.removeOperator}
        input={() => ({ id })}
        title={`Remove ${name}`}
        isToggle
        done={`${name} is removed.`}
        about={`${name} is signed out, and the API keys that they made stop working.`}
      />
    </Group>
  );

const Token = ({ token, onClose }: { token: string; onClose: () => void }) => (
  <Alert
    mb="xs"
    title="Copy this key now. It is not shown again."
    withCloseButton
    closeButtonLabel="Hide the key"
    onClose={onClose}
  >
    <Code style={{ overflowWrap: 'anywhere' }}>{token}</Code>{' '}
    <CopyButton value={token}>
      {({ copied, copy }) => (
        <Button size="compact-xs" onClick={copy}>
          {copied ? 'Copied' : 'Copy'}
        </Button>
      )}
    </CopyButton>
  </Alert>
);

export function Staff() {
  const [token, setToken] = useState('');
  const addKey = (
    <Action
      label="Make key"
      operation={admin.createKey}
      done={(key) => setToken(key.token)}
      input={({ name = '', role, expiresAt }) => ({
        name,
        role: role as OperatorRole,
        expiresAt: isoTimeOf(expiresAt),
      })}
    >
      {name}
      {roles('support')}
      <LocalTime name="expiresAt" label="Expires" description="Leave it empty for never." />
    </Action>
  );
  return (
    <Page title="Operators">
      <Loaded query={useRead(admin.listStaff, {}, { everyMs: 10_000 })}>
        {({ operators, keys }) => (
          <>
            <Panel title="People" actions={addOperator}>
              <DataTable
                rows={operators}
                empty=""
                columns={{
                  Name: (one) => one.name,
                  Role: ({ role }) => role,
                  Added: ({ createdAt }) => <When at={createdAt} />,
                  '(Actions)': (one) => <Manage {...one} />,
                }}
              />
            </Panel>
            <Panel title="API keys" note="For scripts, and for a store's server." actions={addKey}>
              {token && <Token token={token} onClose={() => setToken('')} />}
              <DataTable
                rows={keys}
                empty="No API keys."
                columns={{
                  Name: (key) => key.name,
                  Role: ({ role }) => role,
                  'Made by': ({ createdBy }) => createdBy,
                  Expires: ({ expiresAt }) =>
                    expiresAt ? `${time(expiresAt)}${Date.parse(expiresAt) < Date.now() ? ' (expired)' : ''}` : 'never',
                  '(Actions)': ({ id, name }) => (
                    <Group justify="end">
                      <Action
                        label="Revoke"
                        tone="danger"
                        operation={admin.revokeKey}
                        input={() => ({ id })}
                        title={`Revoke the key ${name}`}
                        isToggle
                        done={`The key ${name} is revoked.`}
                        about={`The key ${name} stops working at once.`}
                      />
                    </Group>
                  ),
                }}
              />
            </Panel>
          </>
        )}
      </Loaded>
    </Page>
  );
}
