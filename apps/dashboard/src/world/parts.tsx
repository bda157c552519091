// What the panels beside the map share.
import { Anchor, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type MapObject, MarchState } from '#client';
import { worldContract } from '#plugins/contracts';
import { number } from '../format.js';
import { Action } from '../parts/action.js';
import type { Feed } from './feed.js';

/** A siege may stack thousands of marches. */
const MOST_ROWS = 50;

export interface MapPanelProps {
  feed: Feed;
  /** Selects an object, and brings it into view. */
  onVisit: (object: MapObject) => void;
}

export const stateOf = ({ state }: MapObject) => Object.entries(MarchState).find(([, code]) => code === state)?.[0];

export const Facts = ({ facts }: { facts: Record<string, ReactNode> }) =>
  Object.entries(facts).map(
    ([name, value]) =>
      value !== undefined && (
        <Group key={name} justify="space-between" wrap="nowrap" gap="xs" fz="sm">
          <Text inherit c="dimmed" flex="none">
            {name}
          </Text>
          <Text inherit truncate>
            {typeof value === 'number' ? number(value) : value}
          </Text>
        </Group>
      ),
  );

interface ListProps extends MapPanelProps {
  label: string;
  objects: MapObject[];
  nameOf: (object: MapObject) => string;
  noteOf?: (object: MapObject) => ReactNode;
  selected?: number | undefined;
}

export const ObjectList = ({ feed, onVisit, label, objects, nameOf, noteOf = stateOf, selected }: ListProps) => (
  <Stack role="group" aria-label={label} gap={2} mah={160} style={{ overflow: 'auto' }}>
    {objects.slice(0, MOST_ROWS).map((object) => (
      <Group key={object.id} justify="space-between" wrap="nowrap" gap="xs" fz="sm">
        <Anchor
          component="button"
          inherit
          truncate
          fw={object.id === selected ? 700 : undefined}
          onClick={() => onVisit(object)}
        >
          <span aria-hidden style={{ color: feed.colorOf(object) }}>
            ■{' '}
          </span>
          <bdi>{nameOf(object)}</bdi>
        </Anchor>
        <Text inherit c="dimmed" flex="none">
          {noteOf(object)}
        </Text>
      </Group>
    ))}
    {objects.length > MOST_ROWS && (
      <Text size="xs" c="dimmed">
        And {number(objects.length - MOST_ROWS)} more. Search for a guild to find its own.
      </Text>
    )}
  </Stack>
);

export const Recall = ({ worldId, marchId }: { worldId: string; marchId: number }) => (
  <Action
    label="Recall"
    isToggle
    title={`Recall march ${marchId}`}
    operation={worldContract.operations.recallMarch}
    input={() => ({ worldId, marchId })}
    done={`March ${marchId} is recalled.`}
    about="It goes home once it has finished any fight."
  />
);
