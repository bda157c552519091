// CPU time of the servers and their stores to sign in a device: a new one, which founds a guild, and a known one.
import { strictEqual } from 'node:assert';
import { randomUUID } from 'node:crypto';
import { httpClient, PLAYERS } from '../servers/clients.js';
import { compare, type Workload } from '../servers/compare.js';
import { bothForms, type Deployment, floor, serverSuite } from '../servers/deployments.js';
import { floorWorkloads } from '../servers/save-files.js';

function workloadsOf(deployment: Deployment): Workload[] {
  const http = httpClient(deployment.origin);
  const devices: { deviceId: string; guildId: string }[] = [];
  async function signIn(deviceId: string): Promise<string> {
    const reply = await http('POST', '/v1/auth/device', undefined, JSON.stringify({ deviceId }));
    return (JSON.parse(reply) as { guildId: string }).guildId;
  }
  async function found(n: number): Promise<void> {
    const deviceId = randomUUID();
    devices[n] = { deviceId, guildId: await signIn(deviceId) };
  }
  const comeBack = async (n: number) => strictEqual(await signIn(devices[n]!.deviceId), devices[n]!.guildId);
  return [
    { name: `${deployment.name}, a new device`, deployment, count: PLAYERS, work: found },
    { name: `${deployment.name}, a known one`, deployment, count: PLAYERS, work: comeBack },
  ];
}

await serverSuite(async () => {
  const write = { ...floorWorkloads(await floor()).write, name: 'floor, one write' };
  await compare("A device's sign-in", [write, ...(await bothForms()).flatMap(workloadsOf)]);
});
