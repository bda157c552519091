import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readEnvironment } from '../src/settings.js';

test("the manual's settings are accepted", () => {
  const manual = readFileSync(new URL('../../../docs/accounts.md', import.meta.url), 'utf8');
  const variables = [...manual.matchAll(/^(GUILDHALL_\w+)=(?:'([^']*)'|(\S+))/gm)];
  expect(
    readEnvironment(Object.fromEntries(variables.map(([, name, quoted, bare]) => [name, quoted ?? bare]))),
  ).toMatchObject({
    GUILDHALL_OIDC: { length: 2 },
    GUILDHALL_RESET_URL: 'https://example.com/reset#token={token}',
  });
});

test.each([
  ['GUILDHALL_OIDC', 'https://issuer.example.com', /^GUILDHALL_OIDC: must be JSON like/],
  ['GUILDHALL_OIDC', '[{"issuer": "http://issuer.example.com", "audiences": ["a"]}]', /0.issuer: must use https/],
  ['GUILDHALL_OIDC', '[{"issuer": "issuer", "audiences": []}]', /0.issuer: .*\n.*0.audiences/],
  ['GUILDHALL_SMTP_URL', 'smtp.example.com', /must look like smtps:/],
  ['GUILDHALL_SMTP_URL', 'smtp://smtp.example.com', /^GUILDHALL_SMTP_FROM: must be set/],
  ['GUILDHALL_RESET_URL', 'https://example.com/reset', /must hold {token}/],
])('%s=%s is refused with its cause', (name, value, message) => {
  expect(() => readEnvironment({ [name]: value })).toThrow(message);
});
