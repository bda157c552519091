// Takes the benchmarks' tour, which gives nearly every operation an input with which it succeeds.
import { PARTS } from '../../../bench/src/scale/tour/index.js';
import { GIFT } from '../../../bench/src/scale/tour/step.js';
import { delivered, sendMail, times } from '../gifts.js';
import { soon } from '../world.js';
import { playerOf } from './callers.js';

/** The tour begins in a world that has loaded, with guilds that have won, have a failed battle, an alliance and mail. */
async function partyOf(deployment, size) {
  const founder = await playerOf(deployment);
  const { id } = (await founder.post('/v1/alliances', { name: 'Alliance 1', open: true })).body;
  await founder.put('/v1/arena/defence');
  const world = await soon(async () => (await founder.get('/v1/worlds')).body.worlds[0]);
  await soon(async () => (await founder.get(`/v1/worlds/${world.id}/cities`)).status === 200);
  return times(size, async (n) => {
    const player = await playerOf(deployment);
    const battle = await player.fight();
    await deployment.query((database) =>
      database.battle.update({ where: { id: battle.id }, data: { status: 'failed' } }),
    );
    await player.post(`/v1/alliances/${id}/join`);
    // A home in a random place might lie behind a closed pass, out of its partner's reach.
    await player.post(`/v1/worlds/${world.id}/home`, { x: 125 + 8 * n, y: 116 });
    await sendMail(deployment, player.guildId, GIFT);
    return player;
  });
}

/** The first of each pair calls by REST, and the second by its socket. */
function tourOf(walk, party, operator, scene) {
  async function asPlayer(op, n, input, { fights }) {
    const output = await walk.visit(party[n], op, input, { bySocket: n % 2 === 1 && !!walk.routes.get(op).caller });
    if (fights) await party[n].outcome(output.id);
    return output;
  }
  const asOperator = (op, n, input, { token }) => walk.visit(token ? { token: token(n) } : operator, op, input);
  const forEach =
    (call) =>
    async (op, input = {}, { by = () => true, ...options } = {}) => {
      const outputs = [];
      for (const n of [...party.keys()].filter(by)) {
        try {
          outputs[n] = await call(op, n, typeof input === 'function' ? input(n) : input, options);
        } catch (error) {
          // The tile beside a home, where the tour builds a tower, may be taken.
          if (op !== 'worlds.build' || error.code !== 'blocked_tile') throw error;
        }
      }
      if (walk.routes.get(op).method !== 'GET') await delivered(walk.deployment);
      return outputs;
    };
  const [step, operate] = [forEach(asPlayer), forEach(asOperator)];
  return { guildIds: party.map(({ guildId }) => guildId), ...scene, step, read: step, operate, inspect: operate };
}

/** Gives the players, with all that the tour has left them. */
export async function takeTour(walk, operator, scene) {
  const [party, leavers] = [await partyOf(walk.deployment, 2), await times(2, () => playerOf(walk.deployment))];
  // One part ends by deleting its guilds, so it gets others.
  for (const part of PARTS) await part(tourOf(walk, part.name === 'account' ? leavers : party, operator, scene));
  return party;
}
