import { useEffect, useReducer, useRef, useState } from 'react';
import { type Allegiance, areAllies, type MapRenderer, MapScene, sideColors, type Terrain } from '#render';
import { toast, useCatalogue, useOn, useSession } from '../game/index.js';
import { Button } from '../parts/index.js';
import { Cities } from './cities.js';
import { MapCanvas } from './map-canvas.js';
import { MarchChips } from './marches.js';
import { Nearby } from './nearby.js';
import { Reports } from './reports.js';
import { TileCard } from './tile-card.js';
import { type Holdings, type Selection, type World, WorldContext } from './world.js';

const [OWN_COLOR, ALLY_COLOR] = ['#4dabf7', '#3ddc84'];
/** The share of the map that the card leaves free. */
const ABOVE_CARD = 0.5;
const SHEETS = { Nearby: [Nearby, 'spark'], Cities: [Cities, 'flag'], Reports: [Reports, 'scroll'] } as const;
const OUTCOMES = { won: 'Your march won a fight.', lost: 'Your march lost a fight.', draw: 'A fight was drawn.' };

interface WorldMapProps {
  worldId: string;
  isOpen: boolean;
  terrain: Terrain;
  holdings: Holdings;
  onLeave: (() => void) | undefined;
}

/** The shell reads everything again when a march is back, and after a break in the connection. */
function usePushes(): void {
  const { queries } = useSession();
  const read = (op: string) => () => void queries.invalidateQueries({ queryKey: [op] });
  useOn('march.changed', read('worlds.home'));
  useOn('march.incoming', read('worlds.home'));
  useOn('march.incomingEnded', read('worlds.home'));
  useOn('world.report', ({ outcome }) => {
    if (outcome !== 'void') toast(OUTCOMES[outcome], outcome === 'won' ? 'good' : 'bad');
    read('worlds.reports')();
  });
}

export function WorldMap({ worldId, isOpen, terrain, holdings, onLeave }: WorldMapProps) {
  const [{ scene, sideColor }] = useState(() => ({ scene: new MapScene(terrain), sideColor: sideColors() }));
  scene.strengths = useCatalogue().settings.world;
  const renderer = useRef<MapRenderer>(undefined);
  const [selection, select] = useState<Selection>();
  const [sheet, setSheet] = useState<keyof typeof SHEETS>();
  const [, render] = useReducer((count: number) => count + 1, 0);
  usePushes();
  useEffect(() => {
    renderer.current?.select(selection?.id ?? selection);
    if (selection) renderer.current?.keepAbove(selection, ABOVE_CARD);
  }, [selection]);
  // Only the card and the sheets show what frames change.
  const showsObjects = !!(selection ?? sheet);
  useEffect(() => {
    if (showsObjects) scene.listeners.add(render);
    return () => void scene.listeners.delete(render);
  }, [scene, showsObjects]);

  const { home, marches } = holdings;
  const colorOf = (object: Allegiance) =>
    object.guildId === home.guildId ? OWN_COLOR : areAllies(object, home) ? ALLY_COLOR : sideColor(object);
  function visit(place: Selection) {
    renderer.current?.lookAt(place);
    if (marches.some(({ id }) => id === place.id)) renderer.current?.follow(place.id);
    select({ x: Math.round(place.x), y: Math.round(place.y), id: place.id });
    setSheet(undefined);
  }
  const world: World = { ...holdings, worldId, isOpen, scene, colorOf, select, visit };
  const Open = sheet && SHEETS[sheet][0];
  return (
    <WorldContext value={world}>
      <div className="world">
        <MapCanvas renderer={renderer} />
        <MarchChips />
        <nav className="world-tools" aria-label="The map's tools">
          <Button icon="hall" onClick={() => visit(home)}>
            Home
          </Button>
          {(Object.keys(SHEETS) as (keyof typeof SHEETS)[]).map((name) => (
            <Button key={name} icon={SHEETS[name][1]} onClick={() => setSheet(name)}>
              {name}
            </Button>
          ))}
          {onLeave && (
            <Button icon="map" onClick={onLeave}>
              Worlds
            </Button>
          )}
        </nav>
        {selection ? (
          <TileCard key={selection.id} selection={selection} />
        ) : (
          (!isOpen || marches.length === 0) && (
            <p className="world-hint">
              {isOpen ? 'Tap a resource or a monster to send a march.' : 'This world is closed.'}
            </p>
          )
        )}
        {Open && <Open onClose={() => setSheet(undefined)} />}
      </div>
    </WorldContext>
  );
}
