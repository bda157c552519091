import { type ReactNode, useState } from 'react';
import type { MapObject } from '#client';
import { areAllies, type Point } from '#render';
import { formatSpan, toast, useCatalogue, useChange, useRead } from '../game/index.js';
import { Button, Countdown, isFirstClick, Price, Sheet } from '../parts/index.js';
import { useWorld } from './world.js';

interface Choice {
  label: string;
  about: ReactNode;
  done: string;
  /** Gives undefined after a refusal. */
  run: () => Promise<unknown>;
}

/** A button, and its sheet, for what needs no march: building, moving home, declaring war and giving up. */
export function Building({ site, tile }: { site: MapObject | undefined; tile: Point }) {
  const { worldId, home, scene, nextMoveAt } = useWorld();
  const settings = useCatalogue().settings.world;
  const { change, isBusy } = useChange();
  const { allianceId } = home;
  const alliance = useRead(
    'worlds.alliance',
    allianceId && site?.kind === 'city' ? { worldId, allianceId } : false,
  ).data;
  const [isOpen, setOpen] = useState(false);
  const span = (seconds: number) => formatSpan(seconds * 1000);
  const at = { worldId, x: tile.x, y: tile.y };
  const isOurs =
    !!site && (site.kind === 'tower' ? site.guildId === home.guildId : !site.guildId && areAllies(site, home));
  const mayDeclare =
    site &&
    !isOurs &&
    alliance?.holdings.some(({ cityId, built }) => built && cityId === site.id) &&
    !scene.warsOn(site.id).some((war) => areAllies(war, home));
  const choices: (Choice | false | undefined | '')[] = [
    !site && {
      label: 'Build a tower',
      about: `A march on guard there reaches one tile further. You may have ${settings.towersPerGuild}.`,
      done: 'The tower is built.',
      run: () => change('worlds.build', { ...at, kind: 'tower' }),
    },
    !site &&
      allianceId && {
        label: 'Build a post',
        about: "Your alliance's marches can be stationed there, and heal. It takes an officer.",
        done: 'The post is built.',
        run: () => change('worlds.build', { ...at, kind: 'post' }),
      },
    !site && {
      label: 'Move home here',
      about: (
        <>
          No march may be out, and the next move waits {span(settings.movePauseSeconds)}.{' '}
          <Price price={settings.moveCost} /> <Countdown to={nextMoveAt} label="Possible in" />
        </>
      ),
      done: 'Your home has moved.',
      run: () => change('worlds.moveHome', at),
    },
    isOurs &&
      site.built === false && {
        label: 'Build the camp',
        about: `In ${span(settings.campBuildSeconds)} marches can rally here, and you can declare war on its city.`,
        done: 'The camp is being built.',
        run: () => change('wars.buildCamp', { worldId, campId: site.id }),
      },
    mayDeclare && {
      label: 'Declare war',
      about: `The siege begins in ${span(settings.noticeSeconds)}, and lasts ${span(settings.siegeSeconds)}. Rally at your camp before then.`,
      done: 'War is declared.',
      run: () => change('wars.declare', { worldId, cityId: site.id }),
    },
    isOurs && {
      label: 'Give it up',
      about: 'It is no longer yours, and the marches in it go home.',
      done: 'It is given up.',
      run: () => change('worlds.abandon', { worldId, buildingId: site.id }),
    },
  ];
  const actions = choices.filter((choice) => !!choice);
  const act = async ({ run, done }: Choice) => {
    if (await run()) toast(done);
    setOpen(false);
  };
  const label = site ? (mayDeclare ? 'War' : 'Manage') : 'Build';
  return (
    actions.length > 0 && (
      <>
        <Button onClick={() => setOpen(true)}>{label}</Button>
        {isOpen && (
          <Sheet title={label} onClose={() => setOpen(false)}>
            {actions.map((action) => (
              <div key={action.label} className="card stack">
                <p className="muted">{action.about}</p>
                <Button isBusy={isBusy} onClick={(event) => isFirstClick(event) && void act(action)}>
                  {action.label}
                </Button>
              </div>
            ))}
          </Sheet>
        )}
      </>
    )
  );
}
