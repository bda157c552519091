// A live battle, kept in step with the server. All of its state is there, so a reload only has to read it again.
import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import type { Input, Output } from '#client';
import { BattleScene, Playback } from '#render';
import { useChange, useOn, useSession, useStore } from '../game/index.js';
import { prefersReducedMotion, useLegend } from './playback.js';

/** Pushes tell of every change. This is for one that is lost, and for the spells that recharge in real time. */
const POLL_MS = 2000;
/** In real time the picture runs a little behind the server, so that it stays smooth between pushes. */
const [LEAST_LAG_TICKS, MOST_LAG_TICKS] = [3, 15];

type State = Output<'live.state'>;
export type Action = Output<'live.actions'>['actions'][number];
export type Command = Input<'live.command'>['command'];

/** A unit of the state's view, as docs/live-battles.md describes it. */
export interface Unit {
  unit: number;
  team: string;
  relicId?: string;
  vesselId?: string;
  guildmasterId?: string;
  object?: boolean;
  alive: boolean;
  open?: boolean;
  x: number;
  y: number;
  health: number;
  maxHealth: number;
  resource: number;
  maxResource: number;
  pools: Record<string, { value: number; max: number }>;
  effects: { effect: string; stacks: number; ticksLeft: number }[];
  abilities: { abilityId: string; costs: Record<string, number>; readyInTicks: number; usesLeft: number | null }[];
}

export interface Match {
  playback: Playback;
  state: State;
  units: Unit[];
  actions: Action[];
}

function playNewEvents(playback: Playback): void {
  const { grid, ticks } = playback.scene.log;
  if (grid && prefersReducedMotion()) return playback.seek(playback.scene.length);
  if (!grid) playback.seek(Math.min(Math.max(playback.tick, ticks - MOST_LAG_TICKS), ticks - LEAST_LAG_TICKS));
  playback.play();
}

export function useMatch(id: string) {
  const { client, changes } = useSession();
  const { change } = useChange();
  const legend = useLegend();
  const current = useRef<Playback>(undefined);
  /** The turn that the last command was made for. Nothing more is ordered until a later one has been read. */
  const [orderedTurn, setOrderedTurn] = useState(-1);

  async function read(): Promise<Match> {
    const cursor = current.current?.scene.log.events.length ?? 0;
    const [state, legal] = await Promise.all([
      client.call('live.state', { id, cursor }),
      client.call('live.actions', { id }),
    ]);
    // The battle moved on between the two answers.
    if (legal.turn !== state.turn) return read();
    if (!current.current) {
      current.current = new Playback(BattleScene.live(state, legend));
      // The enemy's opening turn is shown, but a player who comes back goes straight to the present.
      if (state.turn > 1 || state.activeSide === null) current.current.seek(current.current.scene.log.ticks);
    }
    const playback = current.current;
    playback.scene.extend(state, playback.tick);
    if (playback.tick < playback.scene.length) playNewEvents(playback);
    return { playback, state, units: state.view.units as unknown as Unit[], actions: legal.actions };
  }

  const query = useQuery({
    queryKey: ['match', id],
    queryFn: read,
    gcTime: 0,
    refetchInterval({ state: { data, error } }) {
      if (!data || data.state.winner) return false;
      const isOwnTurn = data.state.activeSide === data.state.side && data.state.turn > orderedTurn;
      return isOwnTurn && !error ? false : POLL_MS;
    },
  });
  const { data: match, refetch } = query;

  // This includes a command that the page sent before it was reloaded.
  const isSending = useStore(changes.pending).some((sent) => sent.change.op === 'live.command');
  const wasSending = useRef(isSending);
  useEffect(() => {
    if (wasSending.current && !isSending) void refetch();
    wasSending.current = isSending;
  }, [isSending, refetch]);
  useEffect(() => () => current.current?.pause(), []);

  useOn('connected', () => void refetch());
  useOn('live.update', (update) => {
    const playback = current.current;
    if (update.id !== id || !playback || update.cursor < playback.scene.log.events.length) return;
    const isRealTime = !playback.scene.log.grid && !update.winner;
    if (isRealTime && playback.scene.extend(update, playback.tick)) playNewEvents(playback);
    else if (!isSending && (isRealTime || update.winner || update.turn !== match?.state.turn)) void refetch();
  });

  /** Gives whether the server took it. */
  async function order(command: Command): Promise<boolean> {
    const { turn, activeSide } = match!.state;
    setOrderedTurn(turn);
    const answer = await change('live.command', { id, command, ...(activeSide && { turn }) }, { quiet: true });
    if (!answer) setOrderedTurn(-1);
    return !!answer;
  }

  return { query, order, isWaiting: isSending || (!!match && match.state.turn <= orderedTurn) };
}
