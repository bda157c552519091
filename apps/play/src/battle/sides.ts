import type { BattleView } from '#client';
import { useCatalogue, useGuild, useGuildName } from '../game/index.js';

/** The names of a battle's sides. A battle that was shared in a chat may have the player on neither. */
export function useSides({ guildId, defenderId, encounterId, kind }: BattleView) {
  const catalogue = useCatalogue();
  const ownId = useGuild().id;
  const [attacker, defender] = [useGuildName(guildId), useGuildName(defenderId)];
  return {
    isSpectator: ownId !== guildId && ownId !== defenderId,
    names: {
      a: attacker ?? 'Attackers',
      b: encounterId
        ? catalogue.name('encounters', encounterId)
        : (defender ?? (kind === 'raid' ? 'The boss' : 'Defenders')),
    },
  };
}
