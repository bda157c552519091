import { Text, UnstyledButton } from '@mantine/core';
import { type ReactNode, useMemo } from 'react';
import type { BattleEvent } from '#client';
import { number } from '../format.js';
import { Empty } from '../parts/layout.js';
import { HEAL_COLOR, type Show } from './show.js';

const ROWS = 40;

export const Who = ({ show, unit }: { show: Show; unit: number }) => (
  <span style={{ color: show.unitColor(unit) }}>{show.unitName(unit)}</span>
);

export function describe(show: Show, event: BattleEvent): ReactNode {
  const who = (unit: number) => <Who show={show} unit={unit} />;
  const amount = (value: number, color: string) => <b style={{ color }}>{number(value)}</b>;
  const by = (cause: string, source: number) =>
    cause !== show.log.units[source]?.relicId && ` (${show.name(cause, 'abilities', 'effects', 'surfaces', 'relics')})`;
  switch (event.type) {
    case 'damage':
      return (
        <>
          {who(event.source)}{' '}
          {event.source === event.unit ? (
            'takes'
          ) : (
            <>
              {event.critical ? 'crits' : 'hits'} {who(event.unit)} for
            </>
          )}{' '}
          {amount(event.amount, show.color(event.channel))}
          {by(event.cause, event.source)}
        </>
      );
    case 'miss':
      return (
        <>
          {who(event.source)} against {who(event.unit)}: {event.outcome}
        </>
      );
    case 'heal':
      return (
        event.cause !== 'regeneration' && (
          <>
            {who(event.source)} heals {who(event.unit)} for {amount(event.amount, HEAL_COLOR)}
          </>
        )
      );
    case 'cast':
      return (
        <>
          {who(event.unit)} casts {show.name(event.ability, 'abilities')}
        </>
      );
    case 'effect':
      return (
        event.durationTicks >= 0 && (
          <>
            {who(event.unit)} gains {show.name(event.effect, 'effects')}
          </>
        )
      );
    case 'death':
      return <b>{who(event.unit)} falls</b>;
    case 'change':
      return (
        event.pool === 'health' &&
        event.amount !== 0 && (
          <>
            {who(event.unit)} {event.amount < 0 ? 'loses' : 'gains'}{' '}
            {amount(Math.abs(event.amount), event.amount < 0 ? show.color('direct') : HEAL_COLOR)} health
            {by(event.cause, event.source)}
          </>
        )
      );
    case 'summon':
      return (
        <>
          {who(event.source)} summons {who(event.unit)}
        </>
      );
    case 'dismiss':
      return <>{who(event.unit)} leaves</>;
    case 'revive':
      return (
        <b>
          {who(event.unit)} rises{by(event.cause, event.source)}
        </b>
      );
    case 'form':
      return (
        <>
          {who(event.unit)} now fights as {show.name(event.relic, 'relics')}
        </>
      );
    case 'wave':
      return (
        <b>
          Wave {event.wave} joins team {event.team}
        </b>
      );
    case 'trait':
      return (
        <>
          Team {event.team} has {show.name(event.trait, 'traits')} × {event.count}
        </>
      );
    case 'turn':
      return (
        <b>
          Round {event.round}: team {event.team}
        </b>
      );
    case 'surrender':
      return <b>Team {event.team} gives up</b>;
    case 'overtime':
      return <b>Overtime: damage begins to rise</b>;
    default:
      return false;
  }
}

interface Props {
  show: Show;
  tick: number;
  /** Shows only what this unit did or suffered. */
  unit: number | undefined;
  onExplain: (place: number) => void;
}

/** What has happened, the latest first. */
export function Feed({ show, tick, unit, onExplain }: Props) {
  const rows = useMemo(
    () =>
      show.log.events.flatMap((event, place) => {
        const parties = ['unit' in event && event.unit, 'source' in event && event.source];
        const text = (unit === undefined || parties.includes(unit)) && describe(show, event);
        if (!text) return [];
        const isHit = show.about.explainable && (event.type === 'damage' || event.type === 'miss');
        const content = (
          <>
            <Text span inherit c="dimmed" w={30} ta="right" flex="none">
              {show.seconds(event.tick)}
            </Text>
            <span>{text}</span>
          </>
        );
        const row = isHit ? (
          <UnstyledButton key={place} className="event-row" title="Explain this hit" onClick={() => onExplain(place)}>
            {content}
          </UnstyledButton>
        ) : (
          <div key={place} className="event-row">
            {content}
          </div>
        );
        return [{ tick: event.tick, row }];
      }),
    [show, unit, onExplain],
  );
  const end = rows.findLastIndex((row) => row.tick <= tick) + 1;
  return end === 0 ? (
    <Empty>Nothing has happened yet.</Empty>
  ) : (
    rows
      .slice(Math.max(0, end - ROWS), end)
      .reverse()
      .map(({ row }) => row)
  );
}
