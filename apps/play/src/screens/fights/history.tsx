import type { BattleView } from '#client';
import { isRaidAttack, useCatalogue, useGuild, useGuildName, useOpenBattle, usePages } from '../../game/index.js';
import { Ago, Button, Empty, Goods, Loading, More } from '../../parts/index.js';

function resultOf({ status, kind, winner }: BattleView, side: 'a' | 'b'): string {
  if (status !== 'done') return status === 'failed' ? 'Refunded' : 'Fighting';
  if (isRaidAttack({ kind, winner })) return 'Fought';
  if (winner === 'draw') return 'Draw';
  return winner === side ? 'Won' : 'Lost';
}

function Title({ battle: { guildId, defenderId, encounterId, kind }, isOwn }: { battle: BattleView; isOwn: boolean }) {
  const catalogue = useCatalogue();
  const rival = useGuildName(isOwn ? defenderId : guildId) ?? 'a guild';
  if (encounterId) return catalogue.name('encounters', encounterId);
  if (kind === 'raid') return 'Raid';
  return isOwn ? (defenderId ? `Attack on ${rival}` : 'Battle') : `Defence against ${rival}`;
}

export function History() {
  const guild = useGuild();
  const openBattle = useOpenBattle();
  const pages = usePages('battles.list', { side: 'both', limit: 20 }, 'before');
  const battles = pages.data?.pages.flatMap((page) => page.battles);
  if (!battles) return <Loading query={pages} />;
  if (battles.length === 0) return <Empty icon="swords">Your battles will be listed here.</Empty>;
  return (
    <div className="page narrow">
      {battles.map((battle) => {
        const { id, status, rewards, createdAt } = battle;
        const isOwn = battle.guildId === guild.id;
        const result = resultOf(battle, isOwn ? 'a' : 'b');
        return (
          <article key={id} className="card row">
            <b className={`result ${result.toLowerCase()}`}>{result}</b>
            <div className="grow">
              <h3>
                <Title battle={battle} isOwn={isOwn} />
              </h3>
              <div className="row wrap">
                <Ago at={createdAt} />
                {isOwn && <Goods goods={rewards} />}
              </div>
            </div>
            {status !== 'failed' && (
              <Button size="small" icon="play" onClick={() => openBattle(id, status === 'live')}>
                {status === 'live' ? 'Return' : 'Watch'}
              </Button>
            )}
          </article>
        );
      })}
      <More pages={pages} />
    </div>
  );
}
