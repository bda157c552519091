import { Divider, Progress, Stack } from '@mantine/core';
import type { MapObject } from '#client';
import { number, time } from '../format.js';
import { Empty, Panel, ToPlayer } from '../parts/layout.js';
import { Named } from '../parts/names.js';
import { Facts, type MapPanelProps, ObjectList, Recall, stateOf } from './parts.js';

const titleOf = ({ kind, id }: MapObject) => `${kind.charAt(0).toUpperCase()}${kind.slice(1)} ${id}`;

const War = ({ phase, allianceId = '', startAt = 0, endAt = 0 }: MapObject) => (
  <Facts
    facts={
      phase === 'siege'
        ? { 'Besieged by': <Named id={allianceId} />, Until: time(endAt) }
        : { 'Declared by': <Named id={allianceId} />, From: time(startAt) }
    }
  />
);

const Bar = ({ name, value = 0, full, color }: { name: string; value?: number; full: number; color: string }) =>
  full > 0 && (
    <div>
      <Facts facts={{ [name]: `${number(value)} of ${number(full)}` }} />
      <Progress aria-label={name} value={(100 * value) / full} color={color} size="sm" />
    </div>
  );

function Details({ object, ...panel }: MapPanelProps & { object: MapObject }) {
  const { feed } = panel;
  const { scene, worldId } = feed;
  const { id, kind, name, guildId, allianceId, shieldUntil = 0 } = object;
  const homes = new Map(feed.find((one) => one.kind === 'home').map((home) => [home.guildId, home]));
  const place = scene.placeOf(object);
  const full = scene.fullStrengthOf(object);
  const attackers = full ? scene.attackersOf(object) : [];
  const here = scene.objectsAt(place).filter((one) => !attackers.includes(one));
  const ownerOf = (one: MapObject) => homes.get(one.guildId)?.name || 'a deleted guild';
  const list = (label: string, objects: MapObject[], nameOf: (one: MapObject) => string) =>
    objects.some((one) => one !== object) && (
      <>
        <Divider label={`${label}: ${number(objects.length)}`} labelPosition="left" />
        <ObjectList {...panel} {...{ label, objects, nameOf }} selected={id} />
      </>
    );
  const withOwner = (one: MapObject) => (one.kind === 'march' ? `${titleOf(one)} of ${ownerOf(one)}` : titleOf(one));
  const facts = {
    Name: kind === 'home' ? undefined : name,
    Level: kind === 'city' ? scene.cityAt(object)?.level : undefined,
    Guild: guildId && <ToPlayer id={guildId} name={homes.get(guildId)?.name ?? null} />,
    Alliance: allianceId && <Named id={allianceId} />,
    State: stateOf(object),
    Vessels: object.vessels,
    Holds: object.amount,
    Shielded: shieldUntil > scene.now() ? time(shieldUntil) : undefined,
  };
  return (
    <Panel
      title={titleOf(object)}
      note={`${Math.round(place.x)}, ${Math.round(place.y)}`}
      actions={kind === 'march' && <Recall key={id} worldId={worldId} marchId={id} />}
    >
      <Stack gap={4}>
        <Facts facts={facts} />
        {full && <Bar name="Garrison" value={object.garrison} full={full.garrison} color="yellow" />}
        {full && <Bar name="Durability" value={object.durability} full={full.durability} color="green" />}
        {scene.warsOn(id).map((war) => (
          <War key={war.id} {...war} />
        ))}
        {list('Attackers', attackers, withOwner)}
        {list('On this tile', here, withOwner)}
        {guildId &&
          list(
            'Of this guild',
            feed.find((one) => one.guildId === guildId),
            titleOf,
          )}
      </Stack>
    </Panel>
  );
}

export function Selection({ selected, ...panel }: MapPanelProps & { selected: number | undefined }) {
  const object = panel.feed.scene.objects.get(selected ?? 0);
  if (object) return <Details {...panel} object={object} />;
  return (
    <Panel title="Selection">
      <Empty>
        {selected
          ? 'It is no longer on the map.'
          : 'Click anything on the map. Drag to pan, and scroll or pinch to zoom.'}
      </Empty>
    </Panel>
  );
}
