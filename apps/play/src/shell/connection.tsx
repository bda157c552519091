import { useEffect, useState } from 'react';
import type { Events } from '#client';
import { useOn, useRead, useSession } from '../game/index.js';

/** After each of these, anything on the screen may be out of date. */
const CHANGES = [
  'reload',
  'battle.settled',
  'battle.started',
  'arena.defended',
  'alliance.changed',
  'goods.received',
  'debt.settled',
  'march.returned',
  'home.plundered',
  'raids.refunded',
  'guild.renamed',
  'purchases.changed',
  'track.laneChanged',
  'events.currencyExpired',
  'events.changed',
  'content.released',
  'season.closed',
] as const satisfies (keyof Events)[];

/** Each of these outdates only the reads that it names. */
const NOTICES = {
  'chat.message': ['channels.list'],
  'chat.direct': ['channels.list'],
  'chat.read': ['channels.list'],
  'chat.deleted': ['channels.list', 'channels.messages'],
  'alliance.application': ['alliances.requests'],
  'inbox.added': ['inbox.list'],
  'mail.received': ['mail.list'],
  'quest.completed': ['quests.list'],
  'tier.reached': ['tracks.list'],
  'access.changed': ['access.get'],
  'leaderboards.closed': ['leaderboards.list', 'leaderboards.get'],
  'raids.damaged': ['raids.list', 'raids.get'],
} satisfies Partial<Record<keyof Events, string[]>>;

/** Keeps the screen and the clock in step with the server, and tells of a break in the connection. */
export function Connection() {
  const session = useSession();
  const [isAway, setAway] = useState(false);
  useOn('disconnected', () => setAway(true));
  useOn('connected', () => {
    setAway(false);
    void session.refresh();
  });

  useEffect(() => {
    const { client, queries } = session;
    const stops = [
      ...CHANGES.map((event) => client.on(event, () => void session.refresh())),
      ...Object.entries(NOTICES).flatMap(([event, ops]) =>
        ops.map((op) => client.on(event as keyof Events, () => void queries.invalidateQueries({ queryKey: [op] }))),
      ),
    ];
    return () => stops.forEach((stop) => stop());
  }, [session]);

  // Each answer sets the client's clock, in case the device's has been changed meanwhile.
  useRead('game.time', {});

  return (
    isAway && (
      <p className="offline" role="status">
        Reconnecting… Nothing is lost.
      </p>
    )
  );
}
