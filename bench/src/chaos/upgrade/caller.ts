// Calls with one access token. The SDK would quietly refresh a token that the upgrade had voided.
import { randomUUID } from 'node:crypto';
import type { Input, OperationName, Output } from '#client';
import { standardPlugins } from '#plugins';
import { type Operation, operations } from '#protocol';
import { patientClient } from '../patient-client.js';

const ALL: Operation[] = [
  ...Object.values(operations),
  ...standardPlugins.flatMap(({ contract }) => Object.values<Operation>(contract.operations)),
];

export type Caller = <Name extends OperationName>(
  name: Name,
  input: Input<Name>,
  idempotencyKey?: string,
) => Promise<Output<Name>>;

export const callerAt =
  (url: string, token?: string): Caller =>
  (name, input, idempotencyKey) =>
    patientClient(url, token)(
      ALL.find((operation) => operation.name === name)!,
      input,
      idempotencyKey,
    ) as never;

export async function newPlayer(url: string) {
  const deviceId = randomUUID();
  const { accessToken, refreshToken, guildId } = await callerAt(url)('auth.device', { deviceId });
  return { call: callerAt(url, accessToken), guildId, deviceId, refreshToken };
}
