import './battle.css';
import './live.css';
import { useEffect, useEffectEvent, useState } from 'react';
import { Redirect, useLocation } from 'wouter';
import { type BattleView, isProblem } from '#client';
import { useRead } from '../game/index.js';
import { Button, Countdown, Loading, Sheet } from '../parts/index.js';
import { Abilities, Tooltip } from './abilities.js';
import { Arena } from './arena.js';
import { canAct, type Choice, marksOf } from './marks.js';
import { type Command, type Match, useMatch } from './match.js';
import { FailedBattle, Notice } from './notice.js';
import { usePlaybackValue } from './playback.js';
import { Result } from './result.js';
import { Scoreboard } from './scoreboard.js';
import { SpeedButton } from './speed-button.js';
import { UnitCard } from './unit-card.js';

type Order = (command: Command) => Promise<boolean>;

/** On a grid that is larger than the screen, the view follows the selection. */
const reveal = (mark: HTMLElement | null) => mark?.scrollIntoView({ block: 'nearest', inline: 'nearest' });

function Surrender({ order }: { order: Order }) {
  const [isAsking, setIsAsking] = useState(false);
  const close = () => setIsAsking(false);
  const footer = (
    <>
      <Button onClick={close}>Fight on</Button>
      <Button tone="danger" onClick={() => void order({ type: 'surrender' }).then(close)}>
        Surrender
      </Button>
    </>
  );
  return (
    <>
      <Button tone="ghost" size="small" onClick={() => setIsAsking(true)}>
        Give up
      </Button>
      {isAsking && (
        <Sheet title="Give up?" onClose={close} footer={footer}>
          <p>The battle counts as lost, and its cost is not given back.</p>
        </Sheet>
      )}
    </>
  );
}

/** The unit that the player tapped. Once that has acted and can do no more, it is the next one that can. */
function useSelection(match: Match) {
  const [picked, setPicked] = useState<{ unit: number; turn: number }>();
  const [chosen, setChoice] = useState<Choice>();
  const { units, state, playback } = match;
  const bodies = playback.scene.log.grid ? units.filter(({ alive, guildmasterId }) => alive && !guildmasterId) : [];
  const tapped = bodies.find(({ unit }) => unit === picked?.unit);
  const isKept = tapped && (picked?.turn === state.turn || canAct(match, tapped));
  const own = bodies.filter(({ team, object }) => team === state.side && !object);
  const selected = isKept ? tapped : (own.find((unit) => canAct(match, unit)) ?? tapped ?? own[0]);
  const owner = units.find(({ unit }) => unit === chosen?.owner.unit);
  const choice =
    chosen && owner?.abilities.some(({ abilityId }) => abilityId === chosen.abilityId)
      ? { ...chosen, owner }
      : undefined;
  function select(unit: number) {
    setPicked({ unit, turn: state.turn });
    setChoice(undefined);
  }
  return { selected, choice, select, setChoice };
}

function Live({
  battle,
  match,
  order,
  isWaiting,
}: {
  battle: BattleView;
  match: Match;
  order: Order;
  isWaiting: boolean;
}) {
  const { playback, state } = match;
  const { scene } = playback;
  const [, navigate] = useLocation();
  const { selected, choice, select, setChoice } = useSelection(match);
  const [isAuto, setIsAuto] = useState(false);
  const isInTurns = !!scene.log.grid;
  const isShown = usePlaybackValue(playback, () => playback.isCaughtUp) || !isInTurns;
  const hasStopped = usePlaybackValue(playback, () => playback.tick >= scene.length);
  const turn = usePlaybackValue(playback, () => scene.turnAt(playback.tick));
  const isOwnTurn = turn?.team === state.side;
  const isReady = isShown && !isWaiting && !state.winner && (state.activeSide ?? state.side) === state.side;

  function give(command: Command) {
    setChoice(undefined);
    void order(command).then((isTaken) => isTaken || setIsAuto(false));
  }
  const playTurn = useEffectEvent(() => give({ type: 'auto_turn' }));
  useEffect(() => {
    if (isAuto && isReady) playTurn();
  }, [isAuto, isReady, state.turn]);

  const onOrder = isReady && !isAuto ? give : undefined;
  const marks = isInTurns && onOrder ? marksOf(match, selected, choice) : [];
  return (
    <div className="battle live">
      <Scoreboard playback={playback} battle={battle}>
        {!state.winner && <Surrender order={order} />}
      </Scoreboard>
      <Arena playback={playback}>
        {(renderer) =>
          marks.map(({ x, y, look, label, does }) => (
            <button
              key={`${x} ${y}`}
              type="button"
              className={`battle-mark ${look}`}
              style={renderer.squareOf({ x, y })}
              aria-label={label}
              ref={look === 'selected' ? reveal : undefined}
              onClick={() => (typeof does === 'number' ? select(does) : give(does))}
            />
          ))
        }
      </Arena>
      <footer className="battle-panel">
        {choice ? (
          <Tooltip {...{ match, choice, onOrder }} />
        ) : selected ? (
          <UnitCard unit={selected} scene={scene} />
        ) : (
          <p className="battle-card muted">Your heroes fight by themselves. The spells are yours to cast.</p>
        )}
        <Abilities {...{ match, selected, choice, onOrder }} onChoose={setChoice} />
        {isInTurns && (
          <div className="battle-turn">
            <p className="grow">
              <b className={isOwnTurn ? undefined : 'negative'}>{isOwnTurn ? 'Your turn' : 'Enemy turn'}</b>
              <small className="muted">
                Round {turn?.round ?? 1} {isReady && <Countdown to={state.deadline} />}
              </small>
            </p>
            <SpeedButton playback={playback} />
            <Button tone={isAuto ? 'green' : 'plain'} aria-pressed={isAuto} onClick={() => setIsAuto(!isAuto)}>
              Auto
            </Button>
            <Button tone="gold" disabled={!onOrder} isBusy={isWaiting} onClick={() => give({ type: 'end_turn' })}>
              End turn
            </Button>
          </div>
        )}
      </footer>
      {state.winner && hasStopped && (
        <Result
          battle={battle}
          scene={scene}
          winner={state.winner}
          onWatch={() => navigate(`/battle/${battle.id}`, { replace: true, state: history.state })}
        />
      )}
    </div>
  );
}

/** A battle that the player steers: in turns on a grid, or by spells in real time. */
export function LiveScreen({ id }: { id: string }) {
  const about = useRead('battles.get', { id });
  const { query, order, isWaiting } = useMatch(id);
  if (isProblem(query.error, 'battle_voided') || about.data?.status === 'failed') return <FailedBattle />;
  if (about.data && query.data) return <Live battle={about.data} match={query.data} {...{ order, isWaiting }} />;
  if (about.data && isProblem(query.error, 'not_found'))
    return <Redirect to={`/battle/${id}`} replace state={history.state} />;
  return (
    <Notice>
      <Loading query={about.data ? query : about} />
    </Notice>
  );
}
