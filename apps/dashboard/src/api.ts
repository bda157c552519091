import { keepPreviousData, QueryClient, useQuery } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import type { z } from 'zod';
import { isProblem } from '#client';
import { type Ask, operatorClient, toHttp } from '#client/operator';
import type { Operation, OutputOf } from '#protocol';
import { admin, reaches } from '#protocol/admin';

const TOKEN = 'guildhall.operator';

/** By default a request made offline would wait, and be sent on reconnecting, long after its dialog was closed. */
const AT_ONCE = { retry: false, networkMode: 'always' } as const;

export const cache = new QueryClient({ defaultOptions: { queries: AT_ONCE, mutations: AT_ONCE } });

const token = () => localStorage.getItem(TOKEN) ?? undefined;

export function setToken(value: string | undefined): void {
  if (value) localStorage.setItem(TOKEN, value);
  else localStorage.removeItem(TOKEN);
  cache.clear();
  // Other tabs get this event by themselves.
  dispatchEvent(new Event('storage'));
}

function onStorage(listener: () => void) {
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

export const useToken = () => useSyncExternalStore(onStorage, token);

export const ask: Ask = (operation, input, key) =>
  operatorClient(location.origin, token())(operation, input, key).catch((error: unknown) => {
    if (!operation.public && isProblem(error, 'session_ended', 'unauthenticated')) setToken(undefined);
    throw error;
  });

interface Reading<Output> {
  /** How long until it is read again, if at all. */
  readonly everyMs?: number | ((output: Output | undefined) => number | false) | undefined;
  /** Shows the last answer while that for another input is on its way. */
  readonly keep?: boolean;
  readonly enabled?: boolean;
}

export function useRead<O extends Operation>(
  operation: O,
  input: z.input<O['input']>,
  reading: Reading<OutputOf<O>> = {},
) {
  const { everyMs = false, keep, enabled } = reading;
  return useQuery<OutputOf<O>>({
    queryKey: [operation.name, input],
    queryFn: () => ask(operation, input),
    refetchInterval: ({ state }) => (typeof everyMs === 'function' ? everyMs(state.data) : everyMs),
    refetchOnWindowFocus: everyMs !== false,
    placeholderData: keep ? (keepPreviousData as never) : undefined,
    enabled,
  });
}

export const useMe = () => useQuery({ queryKey: ['me'], queryFn: () => ask(admin.whoAmI, {}), staleTime: 60_000 }).data;

/** The game's plugins. They change only when the server restarts with another config. */
export const usePlugins = () =>
  useQuery({
    queryKey: ['plugins'],
    queryFn: async () => (await ask(admin.listPlugins, {})).plugins,
    staleTime: 60_000,
  });

/** Gives a test of whether some plugin of the game has an operation. It says no until the list has come. */
export function useGameHas(): (operation: Operation) => boolean {
  const plugins = usePlugins().data ?? [];
  return ({ name }) => plugins.some(({ operations }) => operations.some((one) => one.name === name));
}

/** The server decides; this only spares the operator a refusal. */
export const useMay = ({ role = 'viewer' }: Operation): boolean => reaches(useMe()?.role ?? 'viewer', role);

export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function saveCsv(operation: Operation, input: object): Promise<void> {
  const { path } = toHttp(operation, { ...input, format: 'csv' });
  const response = await fetch(path, { headers: { authorization: `Bearer ${token()}` } });
  if (!response.ok) throw new Error(((await response.json()) as { detail: string }).detail);
  saveFile(`${operation.name.split('.').slice(1).join('-')}.csv`, await response.blob());
}
