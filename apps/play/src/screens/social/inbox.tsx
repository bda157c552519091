import { useEffect, useEffectEvent, useState } from 'react';
import type { Output } from '#client';
import { type Amounts, humanize, useChange, useOpenBattle, usePages } from '../../game/index.js';
import { Ago, Button, Empty, Goods, Loading, More } from '../../parts/index.js';

type News = Output<'inbox.list'>['entries'][number];

const RESULTS: Record<string, string> = { win: 'You held.', loss: 'You lost.', draw: 'It was a draw.' };

function wordsOf({ kind, guildName, details }: News): string {
  const who = guildName || 'A guild';
  const result = RESULTS[String(details.result)] ?? '';
  const words: Record<string, string> = {
    'arena.defended': `${who} attacked you in the arena. ${result}`,
    'home.plundered': `${who} raided your home.`,
    'march.attacked': `${who} attacked one of your marches.`,
    'plunder.forfeited': "A march brought home more than the day's limit, and the rest was lost.",
    'home.removed': 'Your home was removed from the world.',
    'alliance.invited': `${who} invited you to an alliance.`,
    'alliance.admitted': `${who} let you into the alliance.`,
    'alliance.declined': `${who} declined your application.`,
    'alliance.kicked': `${who} removed you from the alliance.`,
    'friends.requested': `${who} asked to be friends.`,
    'friends.accepted': `${who} is now your friend.`,
    'friends.defended': `${who} sparred with your team. ${result}`,
    'guild.nameForced': `A moderator renamed your guild to ${String(details.name)}.`,
  };
  return words[kind] ?? humanize(kind);
}

export function Inbox() {
  const { change } = useChange();
  const openBattle = useOpenBattle();
  const pages = usePages('inbox.list', { limit: 20 }, 'before');
  const entries = pages.data?.pages.flatMap((page) => page.entries);
  // What was unread stays marked for as long as the player is on this screen.
  const [newIds, setNewIds] = useState<number[]>([]);
  const unreadId = entries?.find(({ isRead }) => !isRead)?.id;
  const markRead = useEffectEvent((id: number) => {
    setNewIds([...newIds, ...entries!.filter(({ isRead }) => !isRead).map((entry) => entry.id)]);
    void change('inbox.markRead', { id });
  });
  useEffect(() => {
    if (unreadId) markRead(unreadId);
  }, [unreadId]);
  if (!entries) return <Loading query={pages} />;
  if (entries.length === 0) return <Empty icon="scroll">Nothing has happened while you were away.</Empty>;
  return (
    <div className="page narrow">
      {entries.map((entry) => (
        <article key={entry.id} className={newIds.includes(entry.id) ? 'card row unread' : 'card row'}>
          <div className="grow">
            <p>{wordsOf(entry)}</p>
            <Ago at={entry.at} />
          </div>
          <Goods goods={entry.details.goods as Amounts | undefined} />
          {entry.battleId && (
            <Button size="small" icon="play" onClick={() => openBattle(entry.battleId!)}>
              Watch
            </Button>
          )}
        </article>
      ))}
      <More pages={pages} />
    </div>
  );
}
