/** Its defence loses to any new guild. */
export async function weakDefender(server) {
  const player = await server.player();
  await player.arena.setDefence({ lineup: [{ vesselId: 'maelis' }] });
  return player;
}

/** Without an opponent, the arena picks one. */
export const attack = async (player, opponent?) =>
  player.outcome((await player.arena.attack({ opponentId: opponent?.guildId })).id);
