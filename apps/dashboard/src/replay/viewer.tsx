import { Badge, Grid, Group, Modal, NativeSelect, Paper, Stack, Text } from '@mantine/core';
import { type ReactNode, useCallback, useState } from 'react';
import type { UnitState } from '#client';
import { number } from '../format.js';
import { Arena } from './arena.js';
import { describe, Feed } from './feed.js';
import { usePlayback } from './playback.js';
import { sceneAt } from './scene.js';
import type { Show } from './show.js';
import { Timeline } from './timeline.js';

const Condition = ({ show, unit: { health, maxHealth, shield, effects } }: { show: Show; unit: UnitState }) => (
  <Group gap={4}>
    {maxHealth > 0 && (
      <Text size="xs" w="100%">
        {number(health)} of {number(maxHealth)} health{shield > 0 && `, and ${number(shield)} in shields`}
      </Text>
    )}
    {effects.map(({ id, stacks }) => (
      <Badge key={id} size="xs" variant="default" tt="none">
        {show.name(id, 'effects')}
        {stacks > 1 && ` ×${stacks}`}
      </Badge>
    ))}
  </Group>
);

interface Props {
  show: Show;
  /** Shows how the hit at a place in the log's events was worked out. */
  explain: (place: number) => ReactNode;
}

export function Viewer({ show, explain }: Props) {
  const playback = usePlayback(show);
  const [selected, select] = useState<number>();
  const [hit, setHit] = useState<number>();
  const scene = sceneAt(show, playback.tick);
  // Pausing only sets state, so the first one will do, and the feed's rows need not be made again.
  const openHit = useCallback((place: number) => {
    playback.pause();
    setHit(place);
  }, []);
  const choices = show.log.units.map(({ team }, index) => ({
    value: `${index}`,
    label: `${show.unitName(index)} (${team})`,
  }));
  const surfaces = [...new Set(scene.cells.map(({ id }) => id))];
  return (
    <Grid align="stretch">
      <Grid.Col span={{ base: 12, md: 8 }}>
        <Paper withBorder p="sm" pos="relative">
          <Arena
            show={show}
            scene={scene}
            selected={selected}
            onSelect={(unit) => select(unit === selected ? undefined : unit)}
          />
          <Group gap="xs" pos="absolute" top={16} left={20} fz="xs">
            {scene.overtime && (
              <Badge color="red" size="sm">
                overtime
              </Badge>
            )}
            {surfaces.map((id) => (
              <span key={id} style={{ color: show.color(id) }}>
                ■ {show.name(id, 'surfaces')}
              </span>
            ))}
          </Group>
          <Timeline show={show} playback={playback} />
        </Paper>
      </Grid.Col>
      <Grid.Col span={{ base: 12, md: 4 }} mih={320}>
        <Paper component="section" aria-label="Events" withBorder h="100%" pos="relative">
          <Stack gap="xs" p="sm" pos="absolute" inset={0}>
            <NativeSelect
              size="xs"
              aria-label="Unit"
              value={selected ?? ''}
              data={[{ value: '', label: 'All units' }, ...choices]}
              onChange={({ target: { value } }) => select(value ? +value : undefined)}
            />
            {selected !== undefined && <Condition show={show} unit={scene.units[selected]!} />}
            <div style={{ overflow: 'auto', flex: 1 }}>
              <Feed show={show} tick={playback.tick} unit={selected} onExplain={openHit} />
            </div>
            <Text size="xs" c="dimmed">
              {show.about.explainable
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
            <Text size="sm">{describe(show, show.log.events[hit]!)}</Text>
            {explain(hit)}
          </Stack>
        )}
      </Modal>
    </Grid>
  );
}
