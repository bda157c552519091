import { chromium } from 'playwright-core';
import { findBrowser } from '#store/programs';

const DISABLED_FEATURES = [
  // Chromium would load the address bar's own pages for each context, at about a second of CPU time.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // This list replaces Playwright's, of which these keep tests steady and off the network.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'Translate',
];

// Without a graphics card, Chromium would emulate one, which costs more than drawing without.
const ARGS = ['--disable-gpu', `--disable-features=${DISABLED_FEATURES.join()}`];

export const launchBrowser = () => chromium.launch({ executablePath: findBrowser(), args: ARGS });

export const PAGE_OPTIONS = { viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' };

/** Chromium logs every refused or failed request, and tests cause those on purpose. */
const isMishap = (line) =>
  line.type() === 'error' && !/^(?:Failed to load resource|WebSocket connection to)/.test(line.text());

/** Adds to `mishaps` each script error, alert, breach of the page's policy and request to another origin. */
export function watchForMishaps(context, url, mishaps) {
  context.on('weberror', (error) => mishaps.push(error.error()));
  context.on('dialog', (dialog) =>
    dialog.type() === 'beforeunload' ? dialog.accept() : mishaps.push(dialog.message()),
  );
  context.on('request', (request) => request.url().includes(url) || mishaps.push(request.url()));
  context.on('console', (line) => isMishap(line) && mishaps.push(line.text()));
}

/** Finds and works the dashboard's parts on the page that `get` gives. */
export function controlsOf(get) {
  const button = (name, within = get()) => within.getByRole('button', { name, exact: true });
  const dialog = () => get().getByRole('dialog');
  return {
    button,
    dialog,
    /** Waits until the dialog holds this text among other text. */
    says: (text) => dialog().getByText(text).waitFor(),
    open: (name) => get().getByRole('link', { name, exact: true }).first().click(),
    figure: (name) => get().getByRole('group', { name, exact: true }),
    sees: (text, within = get()) => within.getByText(text, { exact: true }).first().waitFor(),
    signInAs: async (name, password) => {
      await get().getByLabel('Name').fill(name);
      await get().getByLabel('Password', { exact: true }).fill(password);
      await get().keyboard.press('Enter');
    },
    /** The next request whose address matches is applied, but its answer never arrives. */
    loseAnswer: (glob) => get().route(glob, (route) => route.fetch().then(() => route.abort()), { times: 1 }),
    act: async (name, fill?) => {
      await button(name).click();
      await fill?.(dialog());
      await button(name, dialog()).click();
      await dialog().waitFor({ state: 'detached' });
    },
  };
}
