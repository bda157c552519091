import { randomUUID } from 'node:crypto';
import { signIn } from '../client.js';
import { signInOperator } from '../operator.js';

export async function playerOf(deployment, deviceId?) {
  const player = await signIn(deployment, deviceId);
  return { ...player, token: player.accessToken, socket: await player.socket() };
}

/** The first operator stays unknown to the walk, and so can always appoint another. */
export async function operatorOf(deployment) {
  const [name, password] = [randomUUID(), randomUUID()];
  await (await signInOperator(deployment)).post('/operators', { name, password, role: 'admin' });
  return { token: (await signInOperator(deployment, name, password)).token };
}
