// A small world on a test server, whose clock stands in for the marching.
import { worldContract } from 'guildhall/server';
import { uniqueName } from './names.js';
import { HOUR } from './plugins.js';
import { EVERYTHING, MAP } from './world.js';

/** Gives the function that gives a new player a home near `x`, `y`. */
export async function addYard(server, file = MAP) {
  const { id: worldId } = await server.operator(worldContract.operations.addWorld, {
    name: uniqueName(),
    file,
  });
  await server.settle();
  return async function settle(x, y, player?) {
    const game = player ?? (await server.player());
    const call = (name, input = {}, options?) => game.call(name, { worldId, ...input }, options);
    return {
      game,
      call,
      worldId,
      home: await call('worlds.join', { x, y }),
      objects: async () => (await call('worlds.view', EVERYTHING)).objects,
      /** The first tile from there eastwards on which nothing stands. */
      async freeTile(x, y) {
        const objects = await this.objects();
        while (objects.some((one) => one.x === x && one.y === y)) x++;
        return { x, y };
      },
      send: (order, { x, y } = {}, more = {}, options?) => call('marches.send', { order, x, y, ...more }, options),
      /** Gives whether its vessels are at home an hour later. */
      async comesBack() {
        await server.clock.advance(HOUR);
        return (await game.guild.get()).roster.every(({ away }) => !away);
      },
      /** The same for a raid, whose victim answers only where the clock stops. */
      async endsRaid() {
        await server.clock.advance(HOUR);
        return this.comesBack();
      },
    };
  };
}
