import { useInfiniteQuery, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { useLocation } from 'wouter';
import type { GuildView } from '#client';
import { useCatalogue } from './catalogue.js';
import { callAny, type Events, type Input, type OperationName, type Output, type PagedName } from './contracts.js';
import { useClient, useSession } from './session.js';

/** Reads from the server, and again after each change. With `false` as the input it reads nothing. */
export function useRead<Name extends OperationName>(
  op: Name,
  input: Input<Name> | false,
): UseQueryResult<Output<Name>> {
  const client = useClient();
  return useQuery({
    queryKey: [op, input],
    queryFn: () => callAny(client, op, input) as Promise<Output<Name>>,
    enabled: input !== false,
  });
}

/** Reads what a plugin offers, or nothing on a server that lacks it. */
export const usePluginRead = <Name extends OperationName>(plugin: string, op: Name): Output<Name> | undefined =>
  useRead(op, useCatalogue().hasPlugin(plugin) && ({} as Input<Name>)).data;

/** Reads a list a page at a time. `cursor` is the field of its input that takes a page's `next`. */
export function usePages<Name extends PagedName>(op: Name, input: Input<Name>, cursor: 'before' | 'after') {
  const client = useClient();
  return useInfiniteQuery({
    queryKey: [op, input, 'pages'],
    queryFn: ({ pageParam }) => callAny(client, op, { ...input, [cursor]: pageParam }) as Promise<Output<Name>>,
    initialPageParam: undefined as unknown,
    getNextPageParam: (page) => (page as { next: unknown }).next,
  });
}

/** The shell reads the guild before it shows any screen. */
export function useGuild(): GuildView {
  const client = useClient();
  return useQuery({ queryKey: ['guild.get', {}], queryFn: () => client.call('guild.get') }).data!;
}

/** Any guild's name. Another guild has none until it is read, once it is gone, or on a server without profiles. */
export function useGuildName(guildId: string | null): string | undefined {
  const own = useGuild();
  const isRead = useCatalogue().hasPlugin('profiles') && guildId !== null && guildId !== own.id;
  const name = useRead('profiles.get', isRead && { guildId }).data?.name;
  return guildId === own.id ? own.name : name;
}

/**
 * Makes changes that survive a reload or a cut network. `change` gives undefined after a refusal, which the shell shows.
 * The shell also shows an answer's rewards, opens its battle and reads the screen again, unless the change is `quiet`.
 */
export function useChange() {
  const { changes } = useSession();
  const [waiting, setWaiting] = useState(0);
  async function change<Name extends OperationName>(op: Name, input: Input<Name>, options?: { quiet?: boolean }) {
    setWaiting((count) => count + 1);
    return changes.make(op, input, options?.quiet).finally(() => setWaiting((count) => count - 1));
  }
  return { change, isBusy: waiting > 0 };
}

/** Listens to a push or a notice while the component is mounted. */
export function useOn<Event extends keyof Events>(event: Event, listener: (data: Events[Event]) => void): void {
  const client = useClient();
  const hear = useEffectEvent(listener);
  useEffect(() => client.on(event, (data) => hear(data)), [client, event]);
}

/** The units' stats and power, as they would fight now. */
export const useStats = () => useRead('roster.stats', { locale: useCatalogue().locale }).data;

/** Leaves a battle for the screen that began it, or for the hall if it was opened by its address. */
export function useGoBack(): () => void {
  const [, navigate] = useLocation();
  return () => (Object(history.state).hasScreenBehind ? history.back() : navigate('/', { replace: true }));
}

/** Opens a battle, so that `useGoBack` returns to this screen. */
export function useOpenBattle(): (id: string, isLive?: boolean) => void {
  const [, navigate] = useLocation();
  return (id, isLive) => navigate(`/${isLive ? 'live' : 'battle'}/${id}`, { state: { hasScreenBehind: true } });
}
