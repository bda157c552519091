import { useState } from 'react';
import type { Output } from '#client';
import { usePages, usePluginRead, useRead } from '../../game/index.js';
import { Countdown, Empty, Loading, More, Tabs } from '../../parts/index.js';
import { Hero } from '../common/hero.js';
import { Prizes, Ranking } from '../common/ranking.js';

function Standings({ board }: { board: Output<'leaderboards.list'>['leaderboards'][number] }) {
  const allianceId = usePluginRead('alliances', 'alliances.mine')?.allianceId ?? null;
  const pages = usePages('leaderboards.get', { boardId: board.id, limit: 20 }, 'after');
  if (!pages.data) return <Loading query={pages} />;
  const top = pages.data.pages.flatMap(({ entries }) => entries);
  const mine = pages.data.pages[0]?.mine;
  const entries = mine && !top.some(({ id }) => id === mine.id) ? [...top, mine] : top;
  return (
    <section className="stack">
      <Ranking entries={entries} ownAllianceId={board.of === 'alliances' ? allianceId : undefined} />
      <More pages={pages} />
    </section>
  );
}

export function Boards() {
  const query = useRead('leaderboards.list', {});
  const [chosenId, choose] = useState<string>();
  if (!query.data) return <Loading query={query} />;
  const boards = query.data.leaderboards;
  const board = boards.find(({ id }) => id === chosenId) ?? boards[0];
  if (!board) return <Empty icon="trophy">There are no rankings now.</Empty>;
  return (
    <div className="page">
      <Tabs tabs={boards.map(({ id, name }) => ({ id, label: name }))} current={board.id} onChange={choose} />
      <Hero title={board.name} text={board.description} seed={board.id}>
        <Countdown
          label={board.isOpen ? 'Ends in' : 'Begins in'}
          to={board.isOpen ? board.endsAt : board.nextStartsAt}
        />
      </Hero>
      {board.isLocked && <p className="notice">You can take part once your guild has grown.</p>}
      <div className="columns">
        <Standings board={board} />
        <Prizes tiers={board.tiers} />
      </div>
    </div>
  );
}
