import { Anchor, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { alliancesContract, worldContract } from '#plugins/contracts';
import { admin } from '#protocol/admin';
import { type MapObject, State } from '#worldmap/view';
import { useGameHas, useRead } from '../api.js';
import { number, short, time } from '../format.js';
import { Action } from '../parts/action.js';
import { Empty, Panel, To } from '../parts/layout.js';
import { type Atlas, KIND_COLORS, type Marker } from './atlas.js';

export const Facts = ({ facts }: { facts: Record<string, ReactNode> }) =>
  Object.entries(facts).map(
    ([name, value]) =>
      value !== undefined && (
        <Group key={name} justify="space-between" wrap="nowrap" gap="xs" fz="sm">
          <Text inherit c="dimmed">
            {name}
          </Text>
          <Text inherit truncate>
            {typeof value === 'number' ? number(value) : value}
          </Text>
        </Group>
      ),
  );

const Guild = ({ id }: { id: string }) => (
  <To href={`/players/${id}`}>{useRead(admin.searchPlayers, { search: id }).data?.items[0]?.name ?? '…'}</To>
);

/** The map keeps what alliances held when their plugin was taken out. */
function Alliance({ id }: { id: string }) {
  const { findAlliances } = alliancesContract.operations;
  const enabled = useGameHas()(findAlliances);
  const name = useRead(findAlliances, { search: id }, { enabled }).data?.items[0]?.name;
  return enabled ? <To href={`/alliances/${id}`}>{name ?? '…'}</To> : short(id);
}

const War = ({ phase, allianceId = '', startAt = 0, endAt = 0 }: MapObject) => (
  <Facts
    facts={
      phase === 'siege'
        ? { 'Besieged by': <Alliance id={allianceId} />, Until: time(endAt) }
        : { 'Declared by': <Alliance id={allianceId} />, From: time(startAt) }
    }
  />
);

export function Selection({
  worldId,
  atlas,
  selected,
}: {
  worldId: string;
  atlas: Atlas;
  selected: number | undefined;
}) {
  const marker = atlas.find(selected);
  if (!marker)
    return (
      <Panel title="Selection">
        <Empty>Click anything on the map. Drag or use the arrow keys to pan, and scroll to zoom.</Empty>
      </Panel>
    );
  const { id, kind, name, guildId, allianceId, state, vessels, garrison, durability, amount } = marker.object;
  const recall = kind === 'march' && (
    <Action
      label="Recall"
      operation={worldContract.operations.recallMarch}
      input={() => ({ worldId, marchId: id })}
      done="The march is recalled."
      about="It goes home once it has finished any fight."
    />
  );
  const facts = {
    Name: name,
    Guild: guildId && <Guild id={guildId} />,
    Alliance: allianceId && <Alliance id={allianceId} />,
    State: Object.entries(State).find(([, code]) => code === state)?.[0],
    Vessels: vessels,
    Garrison: garrison,
    Durability: durability,
    Holds: amount,
  };
  return (
    <Panel
      title={`${kind.charAt(0).toUpperCase()}${kind.slice(1)} ${id}`}
      note={`${Math.round(marker.x)}, ${Math.round(marker.y)}`}
      actions={recall}
    >
      <Facts facts={facts} />
      {atlas.warsOn(id).map((war) => (
        <War key={war.id} {...war} />
      ))}
    </Panel>
  );
}

/** Those under siege come first. */
export function Cities({ atlas, onVisit }: { atlas: Atlas; onVisit: (marker: Marker) => void }) {
  const cities = [...atlas.groups.landmarks.values()]
    .filter(({ object }) => object.kind === 'city')
    .map((city) => ({ city, phase: atlas.warsOn(city.object.id)[0]?.phase }))
    .sort((a, b) => (b.phase ?? '').localeCompare(a.phase ?? '') || a.city.object.id - b.city.object.id);
  return (
    <Panel title="Cities">
      <Stack gap={2} mah={150} style={{ overflow: 'auto' }}>
        {cities.map(({ city, phase }) => (
          <Group key={city.object.id} justify="space-between" fz="sm">
            <Anchor component="button" inherit onClick={() => onVisit(city)}>
              <span style={{ color: city.color }}>■</span> {city.object.name ?? city.object.id}
            </Anchor>
            <Text inherit c={phase ? 'red.4' : 'dimmed'}>
              {phase ?? (city.object.allianceId ? 'held' : 'free')}
            </Text>
          </Group>
        ))}
      </Stack>
    </Panel>
  );
}

export const Legend = () => (
  <Text size="xs" c="dimmed">
    ● march, ■ city or holding, each in its alliance's colour or in{' '}
    <span style={{ color: KIND_COLORS.nobody }}>grey</span>.{' '}
    <span style={{ color: KIND_COLORS.fight }}>●&nbsp;fighting, ○&nbsp;siege</span>,{' '}
    <span style={{ color: KIND_COLORS.node }}>◆&nbsp;resources</span>,{' '}
    <span style={{ color: KIND_COLORS.monster }}>◆&nbsp;monsters</span>.
  </Text>
);
