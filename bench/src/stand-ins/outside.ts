// The services that a deployment talks to, all on this machine.
import { randomBytes, randomInt } from 'node:crypto';
import { appStore } from './app-store.js';
import { startGooglePlay } from './google-play.js';
import { startIssuer } from './issuer.js';
import { startMailServer } from './mail-server.js';
import { startStandIn } from './service.js';

/** An issuer and a mail server. */
export async function startOutside() {
  const [issuer, mail] = [await startIssuer(), await startMailServer()];
  return {
    ...mail,
    issuer,
    env: { ...issuer.env, ...mail.env },
    close: () => [issuer, mail].forEach((one) => one.close()),
  };
}

/** Takes any ticket as that of a new account. */
async function startSteam() {
  let lastId = 76561198000000000n + BigInt(randomInt(2 ** 30));
  const { url, close } = await startStandIn(() => {
    const steamid = `${++lastId}`;
    const params = { result: 'OK', steamid, ownersteamid: steamid, vacbanned: false, publisherbanned: false };
    return [200, { response: { params } }];
  });
  return { settings: { appId: 480, key: randomBytes(16).toString('hex'), apiUrl: url }, close };
}

/** Those, and the three stores. Their keys are written into `dir`. */
export async function startServices(dir: string) {
  const [outside, apple, google, steam] = [
    await startOutside(),
    appStore(dir),
    await startGooglePlay(dir),
    await startSteam(),
  ];
  const env = {
    ...outside.env,
    GUILDHALL_APPLE: JSON.stringify(apple.settings),
    GUILDHALL_GOOGLE: JSON.stringify(google.settings),
    GUILDHALL_STEAM: JSON.stringify(steam.settings),
  };
  return { outside, apple, google, env, close: () => [outside, google, steam].forEach((one) => one.close()) };
}

export type Services = Awaited<ReturnType<typeof startServices>>;
