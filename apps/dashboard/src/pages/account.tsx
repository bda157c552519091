import { Badge, Button, Group, PasswordInput, Stack, Text } from '@mantine/core';
import { admin } from '#protocol/admin';
import { ask, setToken, useMe } from '../api.js';
import { Action } from '../parts/action.js';

export function Account() {
  const me = useMe();
  const signOut = () => ask(admin.signOut, {}).finally(() => setToken(undefined));
  return (
    <Stack gap="xs" p="xs">
      <Group justify="space-between" gap={4}>
        <Text size="sm" truncate>
          {me?.name}
        </Text>
        <Badge variant="light" size="sm">
          {me?.role}
        </Badge>
      </Group>
      {me && me.name !== 'admin' && (
        <Action
          label="Change password"
          operation={admin.changePassword}
          done="Password changed."
          input={({ current = '', password = '' }) => ({ current, password })}
        >
          <PasswordInput
            name="current"
            label="Current password"
            autoComplete="current-password"
            required
            data-autofocus
          />
          <PasswordInput name="password" label="New password" autoComplete="new-password" minLength={12} required />
        </Action>
      )}
      <Button variant="default" size="xs" onClick={() => void signOut().catch(() => {})}>
        Sign out
      </Button>
    </Stack>
  );
}
