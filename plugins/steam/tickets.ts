import { type Contract, z } from '#contract';
import { type Identity, Problem, type ServerContext } from '#server';
import { steamEnv, type SteamSettings } from './settings.js';

const TIMEOUT_MS = 5000;

/** A Steam id has 64 bits, so it stays text. */
const steamId = z.string().regex(/^\d{1,20}$/);
const player = z.object({
  result: z.literal('OK'),
  steamid: steamId,
  ownersteamid: steamId,
  vacbanned: z.boolean(),
  publisherbanned: z.boolean(),
});
const refusal = z.object({ errorcode: z.int(), errordesc: z.string() });
const reply = z.object({ response: z.union([z.object({ params: player }), z.object({ error: refusal })]) });

async function askSteam({ apiUrl, key, appId, identity }: SteamSettings, ticket: string) {
  const url = new URL('/ISteamUserAuth/AuthenticateUserTicket/v1/', apiUrl);
  url.search = new URLSearchParams({ appid: `${appId}`, ticket, identity }).toString();
  // In a header, the key stays out of any log of URLs.
  const response = await fetch(url, {
    headers: { 'x-webapi-key': key },
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const body = await response.text();
  if ([401, 403].includes(response.status)) throw new Error(`Steam refuses the key in ${steamEnv.name}.`);
  if (!response.ok) throw new Error(`Steam answered ${response.status}.`);
  return reply.parse(JSON.parse(body)).response;
}

/** Gives the account that is playing, which under family sharing is not the one that owns the game. */
export async function verifyTicket(server: ServerContext<Contract>, { ticket }: { ticket: string }): Promise<Identity> {
  const settings = server.env(steamEnv);
  if (!settings) throw new Problem('not_configured', `The operator has not set ${steamEnv.name}.`);
  const answer = await askSteam(settings, ticket).catch((error: unknown) => {
    server.log.error({ err: error }, 'a Steam ticket could not be checked');
    throw new Problem('unavailable', 'The ticket could not be checked with Steam.');
  });
  if ('error' in answer) {
    const { errordesc, errorcode } = answer.error;
    throw new Problem('invalid_credentials', `Steam refuses the ticket: ${errordesc} (${errorcode}).`);
  }
  const { steamid, ownersteamid, vacbanned, publisherbanned } = answer.params;
  if (publisherbanned) throw new Problem('forbidden', 'This Steam account is banned from the game.');
  if (vacbanned && settings.refuseVacBanned) throw new Problem('forbidden', 'This Steam account has a VAC ban.');
  if (ownersteamid !== steamid && !settings.familySharing) {
    throw new Problem('forbidden', 'This Steam account has borrowed the game, and must own it to play.');
  }
  return { provider: 'steam', subject: steamid };
}
