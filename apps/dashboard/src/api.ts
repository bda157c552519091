import { keepPreviousData, QueryClient, useQuery } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import type { z } from 'zod';
import { isProblem } from '#client';
import { type Ask, operatorClient, toHttp } from '#client/operator';
import { type Operation, type OutputOf, Problem, type ProblemDocument } from '#protocol';
import { admin, reaches } from '#protocol/admin';
import { isRefusal } from './errors.js';

const TOKEN = 'guildhall.operator';
const ENDED = 'guildhall.sessionEnded';
const RETRY_MS = 3000;

/** By default a request made offline would wait, and be sent on reconnecting, long after its dialog was closed. */
const NO_RETRY_OR_QUEUE = { retry: false, networkMode: 'always' } as const;

/** Nothing stays cached after a page is left, so that Back never shows outdated data. */
export const cache = new QueryClient({
  defaultOptions: { queries: { ...NO_RETRY_OR_QUEUE, gcTime: 0 }, mutations: NO_RETRY_OR_QUEUE },
});

const otherTabs = new BroadcastChannel('guildhall.changes');
otherTabs.onmessage = () => void cache.invalidateQueries();

/** Makes every tab refetch what it shows. */
export function refreshEverywhere(): void {
  otherTabs.postMessage('');
  void cache.invalidateQueries();
}

const token = () => localStorage.getItem(TOKEN) ?? undefined;

export function setToken(value: string | undefined): void {
  if (value) localStorage.setItem(TOKEN, value);
  else localStorage.removeItem(TOKEN);
  // Other tabs get this event by themselves.
  dispatchEvent(new StorageEvent('storage', { key: TOKEN }));
}

addEventListener('storage', ({ key }) => key === TOKEN && cache.clear());

function onStorage(listener: () => void) {
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

export const useToken = () => useSyncExternalStore(onStorage, token);

/** Whether the server ended the last session, and not the operator. */
export const wasSignedOut = () => localStorage.getItem(ENDED) === 'true';

export const ask: Ask = async (operation, input, key) => {
  const used = token();
  try {
    const output = await operatorClient(location.origin, used)(operation, input, key);
    if (operation.public) localStorage.removeItem(ENDED);
    return output;
  } catch (error) {
    const hasEnded = !operation.public && isProblem(error, 'session_ended', 'unauthenticated');
    // A late refusal of an old token must not end the session that has replaced it.
    if (hasEnded && used && used === token()) {
      localStorage.setItem(ENDED, String(operation.name !== admin.signOut.name));
      setToken(undefined);
    } else if (
      operation.name !== admin.whoAmI.name &&
      isProblem(error, 'forbidden', 'outcome_unknown', 'unavailable')
    ) {
      // The role may have changed, or the connection be lost.
      void cache.invalidateQueries({ queryKey: ['me'] }, { cancelRefetch: false });
    }
    throw error;
  }
};

interface ReadOptions<Output> {
  /** How long until it is read again. It also is after any change, and when the operator returns to the tab. */
  readonly everyMs?: number | ((output: Output | undefined) => number | false) | undefined;
  /** Shows the last answer while that for another input is on its way. */
  readonly keep?: boolean;
  readonly enabled?: boolean;
}

export function useRead<O extends Operation>(
  operation: O,
  input: z.input<O['input']>,
  options: ReadOptions<OutputOf<O>> = {},
) {
  const { everyMs = false, keep, enabled } = options;
  const query = useQuery<OutputOf<O>>({
    queryKey: [operation.name, input],
    queryFn: () => ask(operation, input),
    refetchInterval({ state: { data, error } }) {
      // A fault of the server's own may be a slow query, which repeating would only make worse.
      if (isProblem(error, 'outcome_unknown', 'unavailable')) return RETRY_MS;
      if (isProblem(error, 'not_found')) return false;
      return typeof everyMs === 'function' ? everyMs(data) : everyMs;
    },
    placeholderData: keep ? (keepPreviousData as never) : undefined,
    enabled,
  });
  // What has been deleted, or is no longer this operator's to see, must not stay in view.
  return isRefusal(query.error) ? ({ ...query, data: undefined } as typeof query) : query;
}

/** `Connection` keeps this current. */
export const ME = { queryKey: ['me'], queryFn: () => ask(admin.whoAmI, {}), staleTime: Infinity };

export const useMe = () => useQuery(ME).data;

/** The game's plugins. They change only when the server restarts with another config. */
export const usePlugins = () =>
  useQuery({
    queryKey: ['plugins'],
    queryFn: async () => (await ask(admin.listPlugins, {})).plugins,
    staleTime: 60_000,
  });

/**
 * Returns a function that tells whether some plugin of the game has an operation. It gives false until the list has
 * loaded.
 */
export function useHasOperation(): (operation: Operation) => boolean {
  const plugins = usePlugins().data ?? [];
  return ({ name }) => plugins.some(({ operations }) => operations.some((one) => one.name === name));
}

/** The server decides; this only spares the operator a refusal. */
export const useIsAllowed = ({ role = 'viewer' }: Operation): boolean => reaches(useMe()?.role ?? 'viewer', role);

export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function saveCsv(operation: Operation, input: object): Promise<void> {
  const { path } = toHttp(operation, { ...input, format: 'csv' });
  const unanswered = (cause: unknown) =>
    Promise.reject(new Error('The server did not send the whole list.', { cause }));
  const response = await fetch(path, { headers: { authorization: `Bearer ${token()}` } }).catch(unanswered);
  if (!response.ok) throw Problem.from((await response.json().catch(unanswered)) as ProblemDocument);
  saveFile(`${operation.name.split('.').slice(1).join('-')}.csv`, await response.blob().catch(unanswered));
}
