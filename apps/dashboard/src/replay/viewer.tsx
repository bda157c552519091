import './replay.css';
import { Badge, Checkbox, Grid, Group, Modal, NativeSelect, Paper, Stack, Text } from '@mantine/core';
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import type { BattleEvent, UnitState } from '#client';
import { type BattleScene, colorOf } from '#render';
import { Arena } from './arena.js';
import { Feed } from './feed.js';
import { usePlayback } from './playback.js';
import { sentencesOf } from './sentences.js';
import { Timeline } from './timeline.js';
import { amountOf, type Recording, Verdict } from './words.js';

const Condition = ({
  scene,
  unit: { health, maxHealth, shield, effects },
}: {
  scene: BattleScene;
  unit: UnitState;
}) => (
  <Group gap={4}>
    {maxHealth > 0 && (
      <Text size="xs" w="100%">
        {amountOf(health)} of {amountOf(maxHealth)} health{shield > 0 && `, and ${amountOf(shield)} in shields`}
      </Text>
    )}
    {effects.map(({ id, stacks }) => (
      <Badge key={id} size="xs" variant="default" tt="none">
        {scene.name(id, 'effects')}
        {stacks > 1 && ` ×${stacks}`}
      </Badge>
    ))}
  </Group>
);

interface Props {
  recording: Recording;
  /** Shows how the hit at a place in the log's events was worked out. Absent if another engine version fought it. */
  explain: ((place: number) => ReactNode) | undefined;
}

export function Viewer({ recording, explain }: Props) {
  const { scene, teamNames } = recording;
  const playback = usePlayback(scene);
  const [selected, select] = useState<number>();
  const [hit, setHit] = useState<number>();
  const [hasRoutine, setHasRoutine] = useState(false);
  const describe = useMemo(() => sentencesOf(recording), [recording]);
  const openHit = useCallback(
    (place: number) => {
      playback.pause();
      setHit(place);
    },
    [playback],
  );
  const choices = useMemo(
    () =>
      scene.log.units.map(({ team }, unit) => ({
        value: `${unit}`,
        label: team === 'neutral' ? scene.unitName(unit) : `${scene.unitName(unit)} (${teamNames[team]})`,
      })),
    [scene, teamNames],
  );
  const frame = scene.replay.at(playback.tick);
  return (
    <Grid align="stretch">
      <Grid.Col span={{ base: 12, md: 8 }}>
        <Paper withBorder p="sm">
          <div style={{ position: 'relative' }}>
            <Arena
              playback={playback}
              selected={selected}
              onSelect={(unit) => select(unit === selected ? undefined : unit)}
            />
            <Group gap="xs" pos="absolute" top={4} left={6} fz="xs">
              {frame.overtime && (
                <Badge color="red" size="sm">
                  overtime
                </Badge>
              )}
              {[...new Set(frame.cells.map(({ id }) => id))].map((id) => (
                <span key={id} style={{ color: colorOf(id) }}>
                  ■ {scene.name(id, 'surfaces')}
                </span>
              ))}
            </Group>
            {playback.isCaughtUp && (
              <div className="verdict" role="status">
                <Verdict recording={recording} />
              </div>
            )}
          </div>
          <Timeline playback={playback} />
        </Paper>
      </Grid.Col>
      <Grid.Col span={{ base: 12, md: 4 }} mih={380}>
        <Paper component="section" aria-label="Events" withBorder h="100%" pos="relative">
          <Stack gap="xs" p="sm" pos="absolute" inset={0}>
            <NativeSelect
              size="xs"
              aria-label="Unit"
              value={selected ?? ''}
              data={[{ value: '', label: 'All units' }, ...choices]}
              onChange={({ target: { value } }) => select(value ? +value : undefined)}
            />
            <Checkbox
              size="xs"
              label="Also moves, gauges and cells"
              checked={hasRoutine}
              onChange={({ target }) => setHasRoutine(target.checked)}
            />
            {selected !== undefined && <Condition scene={scene} unit={frame.units[selected]!} />}
            <Feed
              {...{ recording, describe, hasRoutine }}
              tick={playback.tick}
              unit={selected}
              onExplain={explain && openHit}
            />
            <Text size="xs" c="dimmed">
              {explain
                ? 'Choose a hit to see it stage by stage.'
                : 'Another engine version fought this, so its hits cannot be explained.'}
            </Text>
          </Stack>
        </Paper>
      </Grid.Col>
      <Modal
        opened={hit !== undefined}
        onClose={() => setHit(undefined)}
        title={<b>One hit, stage by stage</b>}
        size="xl"
        closeButtonProps={{ 'aria-label': 'Dismiss' }}
      >
        {hit !== undefined && (
          <Stack gap="sm">
            <Text size="sm">{describe(scene.log.events[hit] as BattleEvent)}</Text>
            {explain?.(hit)}
          </Stack>
        )}
      </Modal>
    </Grid>
  );
}
