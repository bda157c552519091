import { Button, Group, SegmentedControl, Text } from '@mantine/core';
import { memo } from 'react';
import type { BattleScene, Playback } from '#render';

const POINTS = 150;
const SPEEDS = [0.25, 1, 2, 4].map((speed) => ({ value: `${speed}`, label: `${speed}×` }));

/** Each team's health over the battle, with a line for every death. */
const HealthChart = memo(({ scene }: { scene: BattleScene }) => {
  const frames = Array.from({ length: POINTS + 1 }, (_, point) => scene.replay.at((point / POINTS) * scene.length));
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
          stroke={scene.teamColor(team)}
          strokeWidth={1.5}
          {...stroke}
        />
      ))}
      {scene.log.events.map(
        (event, place) =>
          event.type === 'death' && (
            <path
              key={place}
              d={`M${(event.tick / scene.length) * POINTS} 0.75v0.3`}
              stroke={scene.unitColor(event.unit)}
              strokeWidth={4}
              {...stroke}
            />
          ),
      )}
    </svg>
  );
});

export function Timeline({ playback }: { playback: Playback }) {
  const { scene, tick, isPlaying, speed } = playback;
  return (
    <>
      <div className="timeline">
        <HealthChart scene={scene} />
        <input
          type="range"
          aria-label="Time"
          aria-valuetext={`${scene.seconds(tick)} seconds`}
          min={0}
          max={scene.length}
          value={Math.round(tick)}
          onChange={({ target }) => playback.seek(target.valueAsNumber)}
        />
      </div>
      <Group gap="sm">
        <Button size="xs" w={72} onClick={() => playback.toggle()}>
          {isPlaying ? 'Pause' : 'Play'}
        </Button>
        <SegmentedControl
          size="xs"
          aria-label="Speed"
          data={SPEEDS}
          value={`${speed}`}
          onChange={(value) => playback.setSpeed(+value)}
        />
        <Text size="sm" role="timer">
          {scene.seconds(tick)} of {scene.seconds(scene.length)} s
        </Text>
        <Text size="xs" c="dimmed" ml="auto" visibleFrom="lg">
          Space plays; ← and → skip. The lines are each team's health.
        </Text>
      </Group>
    </>
  );
}
