import { QueryClient } from '@tanstack/react-query';
import { createContext, useContext } from 'react';
import { type BattleView, Guildhall, type GuildView, NEWEST_CLIENT_VERSION, randomId } from '#client';
import { type Answer, Changes } from './changes.js';
import { followClock } from './clock.js';
import { type Client, contracts, type Output } from './contracts.js';
import { Store } from './store.js';

const DEVICE = 'guildhall.play.device';
/** For how long a part of the bootstrap is shown without being read again, unless something has changed. */
const FRESH_MS = 30_000;
const GUILD_KEY = ['guild.get', {}];

export interface Session {
  client: Client;
  queries: QueryClient;
  changes: Changes;
  /** The answers that the player has not been shown yet. */
  answers: Store<Answer[]>;
  /** Signs this browser in to its guild, which the first call founds, and reads what the first screens need. */
  start(): Promise<Output<'game.bootstrap'>>;
  /** Reads again all that is on the screen. */
  refresh(): Promise<void>;
}

export const hasPlayedBefore = (): boolean => localStorage.getItem(DEVICE) !== null;

const guildIn = (output: unknown) =>
  [output, Object(output).guild].find((one): one is GuildView => 'wallet' in Object(one));

export const isBattle = (output: unknown): output is BattleView => 'engineVersion' in Object(output);

export function createSession(url: string): Session {
  // The server serves this page itself, so the page is never older than the game requires.
  const clientVersion = import.meta.env.VITE_CLIENT_VERSION ?? NEWEST_CLIENT_VERSION;
  const client = new Guildhall({
    url,
    contracts,
    clientVersion,
    storage: localStorage,
    storageKey: 'guildhall.play.session',
  });
  // The SDK does the retrying, and the socket tells when the network is back.
  const queries = new QueryClient({ defaultOptions: { queries: { retry: false, networkMode: 'always' } } });
  const answers = new Store<Answer[]>([]);
  const refresh = () => queries.invalidateQueries();
  const otherTabs = new BroadcastChannel('guildhall.play');
  otherTabs.onmessage = () => void refresh();

  // A reload signs in again with the device's id. If the guild is banned, the first screen then says so.
  client.on('signedOut', () => location.reload());
  // A reload fetches the newest page. If the server refuses that too, the first screen shows why.
  client.on('connectionRefused', () => location.reload());

  const changes = new Changes(client, async (answer) => {
    const guild = 'output' in answer && guildIn(answer.output);
    // A repeated change gets its first answer, whose guild may be older than the one on the screen.
    if (guild) queries.setQueryData<GuildView>(GUILD_KEY, (old) => (old && old.version > guild.version ? old : guild));
    if ('error' in answer || !answer.change.isQuiet) answers.set([...answers.value, answer]);
    if (answer.change.isQuiet) return;
    otherTabs.postMessage('changed');
    // The button stays busy until the screen shows the change, so that it cannot be tapped on what is outdated.
    await refresh();
  });

  async function start() {
    const deviceId = localStorage.getItem(DEVICE) ?? randomId();
    localStorage.setItem(DEVICE, deviceId);
    if (!(await client.restore())) await client.call('auth.device', { deviceId });
    await client.connect();
    const first = await client.call('game.bootstrap');
    followClock(client);
    const parts = { ...first.parts, 'guild.get': first.guild, 'content.release': first.content };
    for (const [op, data] of Object.entries(parts)) {
      // They are kept through a long battle, when no screen reads them.
      queries.setQueryDefaults([op], { staleTime: FRESH_MS, gcTime: Infinity });
      queries.setQueryData([op, {}], data);
    }
    return first;
  }

  return { client, queries, changes, answers, start, refresh };
}

export const SessionContext = createContext<Session | undefined>(undefined);
export const useSession = (): Session => useContext(SessionContext)!;
export const useClient = (): Client => useSession().client;
