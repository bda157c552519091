import { Alert, Button, Center, Paper, PasswordInput, Stack, Text, TextInput, Title } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { admin } from '#protocol/admin';
import { ask, setToken, wasSignedOut } from '../api.js';
import { type Fields, fieldsOf } from '../parts/action.js';
import { Failure } from '../parts/layout.js';

export function SignIn() {
  const { mutate, error, isPending } = useMutation({
    mutationFn: ({ name = '', password = '' }: Fields) => ask(admin.signIn, { name: name.trim(), password }),
    onSuccess: ({ token }) => setToken(token),
  });
  return (
    <Center component="main" h="100vh">
      <Paper withBorder p="xl" w={360} maw="95vw">
        <form
          onSubmit={(event) => {
            event.preventDefault();
            mutate(fieldsOf(event.currentTarget));
          }}
        >
          <Stack>
            <Title size="h3" c="bright">
              Guildhall
            </Title>
            {wasSignedOut() && (
              <Alert color="yellow" p="xs">
                Your session has ended. Sign in again.
              </Alert>
            )}
            <TextInput name="name" label="Name" autoComplete="username" required withAsterisk={false} autoFocus />
            <PasswordInput
              name="password"
              label="Password"
              autoComplete="current-password"
              required
              withAsterisk={false}
            />
            {error && <Failure error={error} />}
            <Button type="submit" loading={isPending}>
              Sign in
            </Button>
            <Text size="xs" c="dimmed">
              The first operator is admin. Its password is GUILDHALL_ADMIN_PASSWORD, or else in secrets.json of the
              server's data folder.
            </Text>
          </Stack>
        </form>
      </Paper>
    </Center>
  );
}
