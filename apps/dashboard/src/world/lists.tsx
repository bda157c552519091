import { Text, TextInput } from '@mantine/core';
import { SearchIcon } from '@primer/octicons-react';
import { useState } from 'react';
import type { MapObject } from '#client';
import { Panel } from '../parts/layout.js';
import { type MapPanelProps, ObjectList } from './parts.js';

/** Without case or accents, so that "elodie" finds Élodie. */
const plain = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

export function GuildSearch(panel: MapPanelProps) {
  const [text, setText] = useState('');
  const wanted = plain(text.trim());
  const matches = ({ kind, name = '', guildId = '' }: MapObject) =>
    kind === 'home' && (plain(name).includes(wanted) || (wanted.length >= 4 && guildId.startsWith(wanted)));
  const homes = wanted ? panel.feed.find(matches) : [];
  const onVisit = (home: MapObject) => {
    setText('');
    panel.onVisit(home);
  };
  const label = 'Find a guild by name or id';
  return (
    <div>
      <TextInput
        type="search"
        size="xs"
        aria-label={label}
        placeholder={label}
        leftSection={<SearchIcon />}
        value={text}
        mb={wanted ? 'xs' : 0}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={({ key }) => key === 'Enter' && homes[0] && onVisit(homes[0])}
      />
      <ObjectList
        {...panel}
        onVisit={onVisit}
        label="Guilds found"
        objects={homes}
        nameOf={({ name = '' }) => name}
        noteOf={({ x, y }) => `${x}, ${y}`}
      />
      {wanted && homes.length === 0 && (
        <Text size="sm" c="dimmed">
          No such guild has a home in this world.
        </Text>
      )}
    </div>
  );
}

/** Those under siege come first. */
export function Cities(panel: MapPanelProps) {
  const { scene } = panel.feed;
  const phaseOf = ({ id }: MapObject) => scene.warsOn(id)[0]?.phase ?? '';
  const cities = panel.feed
    .find(({ kind }) => kind === 'city')
    .sort((a, b) => phaseOf(b).localeCompare(phaseOf(a)) || a.id - b.id);
  const noteOf = (city: MapObject) =>
    phaseOf(city) ? (
      <Text span inherit c="red.4">
        {phaseOf(city)}
      </Text>
    ) : city.allianceId ? (
      'held'
    ) : (
      'free'
    );
  return (
    <Panel title="Cities">
      <ObjectList
        {...panel}
        label="All cities"
        objects={cities}
        nameOf={({ name, id }) => name || `City ${id}`}
        noteOf={noteOf}
      />
    </Panel>
  );
}
