// A player with a phone, whose network a test can break at a chosen moment.
import { expect, onTestFinished } from 'vitest';
import { watchForMishaps } from '../support/browser.js';

const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true, reducedMotion: 'reduce' };

/** Passes the page's sockets through, but for the one request or answer that a test asks it to lose. */
async function interceptSockets(context, origin, mishaps) {
  const sockets = new Set();
  let loss;
  await context.routeWebSocket(/./, (socket) => {
    if (new URL(socket.url()).host !== new URL(origin).host) return void mishaps.push(socket.url());
    const server = socket.connectToServer();
    let unanswered;
    sockets.add(socket).add(server);
    socket.onMessage((frame) => {
      const { id, op } = JSON.parse(frame);
      if (op !== loss?.op) return server.send(frame);
      const { what, done } = loss;
      loss = undefined;
      if (what === 'request') return done();
      unanswered = { id, done };
      server.send(frame);
    });
    server.onMessage((frame) => {
      if (!unanswered) socket.send(frame);
      else if (typeof frame === 'string' && JSON.parse(frame).id === unanswered.id) unanswered.done();
    });
  });
  return {
    /** Resolves once the next call of the op has lost its `request` or its `answer`. */
    lose: (what, op) => new Promise((done) => (loss = { what, op, done })),
    async cut() {
      await context.setOffline(true);
      await Promise.all([...sockets].map((socket) => socket.close({ code: 4000 })));
      sockets.clear();
    },
    mend: () => context.setOffline(false),
  };
}

/** Finds and taps the game's parts on a page. */
export function controlsOf(page) {
  const button = (name, within = page) => within.getByRole('button', { name, exact: typeof name === 'string' });
  return {
    page,
    button,
    tap: (name, within?) => button(name, within).first().tap(),
    sees: (text, within = page) => within.getByText(text).first().waitFor(),
    sheet: (name) => page.getByRole('dialog', { name }),
    /** Follows links by their names, as a player would. */
    go: async (...names) => {
      for (const name of names) await page.getByRole('link', { name }).first().tap();
    },
    holds: (amount, currency) =>
      page
        .getByRole('banner')
        .getByRole('img', { name: `${amount.toLocaleString('en')} ${currency}`, exact: true })
        .waitFor({ state: 'attached' }),
    open: (path) => page.goto(path.startsWith('/play') ? path : `/play${path}`),
  };
}

/** Opens the game for the first time and taps Play. A script error or a request to another origin fails the test. */
export async function newPlayer(browser, server, beforeOpening?) {
  const mishaps = [];
  const context = await browser.newContext({ ...PHONE, baseURL: server.url });
  onTestFinished(async () => {
    await context.close();
    expect(mishaps).toEqual([]);
  });
  context.setDefaultTimeout(90_000);
  watchForMishaps(context, server.url, mishaps);
  const network = await interceptSockets(context, server.url, mishaps);
  await beforeOpening?.(context);
  const controls = controlsOf(await context.newPage());
  await controls.open('/');
  await controls.tap('Play');
  await controls.page.getByRole('navigation', { name: 'Menu' }).waitFor();
  const deviceId = await controls.page.evaluate(() => localStorage.getItem('guildhall.play.device'));
  return { ...controls, context, network, server, client: await server.player({ deviceId }) };
}
