// A command's round trip in a tactics battle between two players, early in the battle and late.
import { median } from '../percentile.js';
import { quick } from '../quick.js';
import { CONNECTIONS, httpClient, Socket } from '../servers/clients.js';
import { report, round } from '../servers/compare.js';
import { bothForms, type Deployment, serverSuite } from '../servers/deployments.js';

const [MATCHES, STAGES, COMMANDS] = quick ? [2, 2, 4] : [CONNECTIONS, 5, 200];

interface Action {
  type: string;
  unit: number;
  cells: { x: number; y: number; steps: number }[];
}

/** Gives the function that sends the match's next command. Units pace about and never fight, so it lasts. */
async function openMatch(form: Deployment, http: ReturnType<typeof httpClient>, name: string) {
  async function join(side: string) {
    const reply = await http('POST', '/v1/auth/device', undefined, `{"deviceId":"benchmark-player-${name}-${side}"}`);
    const { accessToken, guildId } = JSON.parse(reply) as { accessToken: string; guildId: string };
    const socket = await Socket.open(form.origin, accessToken);
    return {
      guildId,
      ask: <Reply>(op: string, data: object) => socket.request(op, JSON.stringify(data)) as Promise<Reply>,
    };
  }
  const players = { a: await join('a'), b: await join('b') };
  const { id } = await players.b.ask<{ id: string }>('live.challenge', { opponentId: players.a.guildId });
  await players.a.ask('live.accept', { id });
  let { activeSide } = await players.a.ask<{ activeSide: 'a' | 'b' }>('live.state', { id });
  return async () => {
    const { ask } = players[activeSide];
    const { actions } = await ask<{ actions: Action[] }>('live.actions', { id });
    const move = actions.find(({ type }) => type === 'move');
    const cell = move?.cells.find(({ steps }) => steps === 1);
    const command = cell ? { type: 'move', unit: move?.unit, x: cell.x, y: cell.y } : { type: 'end_turn' };
    const startedAt = performance.now();
    ({ activeSide } = await ask<{ activeSide: 'a' | 'b' }>('live.command', { id, command }));
    return performance.now() - startedAt;
  };
}

await serverSuite(async () => {
  const rows: Record<string, object> = {};
  for (const deployment of await bothForms()) {
    const http = httpClient(deployment.origin);
    const matches = await Promise.all(Array.from({ length: MATCHES }, (_, n) => openMatch(deployment, http, `${n}`)));
    const lone = await openMatch(deployment, http, 'alone');
    for (let stage = 0; stage < STAGES; stage++) {
      const work = async (n: number) => {
        for (let sent = 0; sent < COMMANDS; sent++) await matches[n]?.();
      };
      const { micros } = await round({ name: 'commands', deployment, count: MATCHES, work });
      const trips = [];
      for (let sent = 0; sent < COMMANDS; sent++) trips.push(await lone());
      rows[`${deployment.name}, commands ${stage * COMMANDS + 1} to ${(stage + 1) * COMMANDS}`] = {
        'CPU µs, with asking for the legal actions': Math.round(micros / COMMANDS),
        'median ms on an idle server': Number(median(trips).toFixed(2)),
      };
    }
  }
  report('A live command over WebSocket', rows);
});
