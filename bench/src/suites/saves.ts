// CPU time of the servers and their stores to read and to durably write a 1 KB save.
import { httpClient, openSockets, signIn } from '../servers/clients.js';
import { compare } from '../servers/compare.js';
import { bothForms, type Deployment, floor, serverSuite } from '../servers/deployments.js';
import { floorWorkloads, saveWorkloads } from '../servers/save-files.js';

async function workloadsOf(form: Deployment) {
  const http = httpClient(form.origin);
  const tokens = await signIn(http);
  const sockets = await openSockets(form.origin, tokens);
  return [
    saveWorkloads(`${form.name}, REST`, form, {
      put: (player, json) => http('PUT', '/v1/saves/rest', tokens[player], json),
      get: async (player) => JSON.parse(await http('GET', '/v1/saves/rest', tokens[player])) as unknown,
    }),
    saveWorkloads(`${form.name}, WebSocket`, form, {
      put: async (player, json) => sockets[player]?.request('saves.put', `{"key":"socket","value":${json}}`),
      async get(player) {
        const reply = await sockets[player]?.request('saves.get', '{"key":"socket"}');
        return (reply as { value: unknown }).value;
      },
    }),
  ];
}

await serverSuite(async () => {
  const all = [floorWorkloads(await floor())];
  for (const form of await bothForms()) all.push(...(await workloadsOf(form)));
  await compare(
    'Durable write of a 1 KB save',
    all.map(({ write }) => write),
  );
  await compare(
    'Read of a 1 KB save',
    all.map(({ read }) => read),
  );
});
