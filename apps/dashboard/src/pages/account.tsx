import { Badge, Button, Group, Modal, PasswordInput, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { LIMITS } from '#protocol';
import { admin } from '#protocol/admin';
import { ask, setToken, useMe } from '../api.js';
import { Action } from '../parts/action.js';

/** Only the server can end a session, so the operator must know if it has not. */
function SignOut() {
  const { mutate, isPending, isError, reset } = useMutation({
    mutationFn: () => ask(admin.signOut, {}),
    onSuccess: () => setToken(undefined),
  });
  return (
    <>
      <Button variant="default" size="xs" loading={isPending} onClick={() => mutate()}>
        Sign out
      </Button>
      <Modal
        opened={isError}
        onClose={reset}
        title={<b>You may still be signed in</b>}
        closeButtonProps={{ 'aria-label': 'Dismiss' }}
      >
        <Text size="sm">
          The server did not confirm that your session has ended. This browser can forget it, but a copy of its token
          would work for up to {LIMITS.operatorSessionHours} hours.
        </Text>
        <Group justify="end" gap="xs" mt="md">
          <Button variant="default" onClick={() => setToken(undefined)}>
            Forget it here
          </Button>
          <Button onClick={() => mutate()} data-autofocus>
            Try again
          </Button>
        </Group>
      </Modal>
    </>
  );
}

export function Account() {
  const me = useMe();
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
          done="Your password is changed, and your other sessions have ended."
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
      <SignOut />
    </Stack>
  );
}
