import { Button, Group, SegmentedControl, Text } from '@mantine/core';
import { memo } from 'react';
import type { Playback } from './playback.js';
import { type Show, TEAM_COLORS } from './show.js';

const POINTS = 150;
const SPEEDS = [0.25, 1, 2, 4].map((speed) => ({ value: `${speed}`, label: `${speed}×` }));

/** Each team's health over the battle, with a line for every death. */
const Course = memo(({ show }: { show: Show }) => {
  const frames = Array.from({ length: POINTS + 1 }, (_, point) => show.replay.at((point / POINTS) * show.length));
  const healths = ['a', 'b'].map((team) => ({
    team,
    sums: frames.map(({ units }) =>
      units.reduce((sum, unit) => sum + (unit.team === team && !unit.object ? unit.health : 0), 0),
    ),
  }));
  const most = Math.max(1, ...healths.flatMap(({ sums }) => sums));
  const stroke = { fill: 'none', vectorEffect: 'non-scaling-stroke' };
  return (
    <svg viewBox={`0 -0.05 ${POINTS} 1.1`} preserveAspectRatio="none" aria-hidden>
      {healths.map(({ team, sums }) => (
        <polyline
          key={team}
          points={sums.map((sum, x) => `${x},${1 - sum / most}`).join(' ')}
          stroke={TEAM_COLORS[team]}
          strokeWidth={1.5}
          {...stroke}
        />
      ))}
      {show.log.events.map(
        (event, place) =>
          event.type === 'death' && (
            <path
              key={place}
              d={`M${(event.tick / show.length) * POINTS} 0.75v0.3`}
              stroke={show.unitColor(event.unit)}
              strokeWidth={4}
              {...stroke}
            />
          ),
      )}
    </svg>
  );
});

export const Timeline = ({
  show,
  playback: { tick, playing, speed, setSpeed, seek, toggle },
}: {
  show: Show;
  playback: Playback;
}) => (
  <>
    <div className="timeline">
      <Course show={show} />
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={`${show.seconds(tick)} seconds`}
        min={0}
        max={show.length}
        value={Math.round(tick)}
        onChange={({ target }) => seek(target.valueAsNumber)}
      />
    </div>
    <Group gap="sm">
      <Button size="xs" w={72} onClick={toggle}>
        {playing ? 'Pause' : 'Play'}
      </Button>
      <SegmentedControl
        size="xs"
        aria-label="Speed"
        data={SPEEDS}
        value={`${speed}`}
        onChange={(value) => setSpeed(+value)}
      />
      <Text size="sm" role="timer">
        {show.seconds(tick)} of {show.seconds(show.length)} s
      </Text>
      <Text size="xs" c="dimmed" ml="auto" visibleFrom="lg">
        Space plays; ← and → skip. The lines are each team's health.
      </Text>
    </Group>
  </>
);
