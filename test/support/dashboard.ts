// What the dashboard's browser tests share: one server and one browser for a run, and a fresh page for each test.
import { expect, test as base } from 'vitest';
import { controlsOf, launchBrowser, PAGE_OPTIONS, watchForMishaps } from './browser.js';
import { signIn } from './client.js';
import { signInOperator } from './operator.js';
import { startOneProcess } from './server.js';

const shared = (fixture) => [fixture, { scope: 'file' }];

export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern
  deployment: shared(async ({}, use) => {
    const deployment = await startOneProcess();
    await use(deployment);
    await deployment.close();
  }),
  // oxlint-disable-next-line no-empty-pattern
  browser: shared(async ({}, use) => {
    const browser = await launchBrowser();
    await use(browser);
    await browser.close();
  }),
  admin: shared(async ({ deployment }, use) => use(await signInOperator(deployment))),

  /** A new guild. */
  player: async ({ deployment }, use) => use(await signIn(deployment)),

  /** Opens another operator's browser. A script error, an alert or a request to another host fails the test. */
  openAs: async ({ deployment, browser }, use) => {
    const [{ url }] = deployment.servers;
    const [contexts, mishaps] = [[], []];
    await use(async (operator?, options = {}) => {
      const localStorage = operator ? [{ name: 'guildhall.operator', value: operator.token }] : [];
      const storageState = { cookies: [], origins: [{ origin: url, localStorage }] };
      const context = await browser.newContext({ ...PAGE_OPTIONS, baseURL: url, storageState, ...options });
      contexts.push(context);
      // The lab's threads have a low priority, so on a busy machine a re-fight is long in coming.
      context.setDefaultTimeout(90_000);
      watchForMishaps(context, url, mishaps);
      const page = await context.newPage();
      return { page, ...controlsOf(() => page) };
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(mishaps).toEqual([]);
  },
  /** A blank `page` of the admin's, with its controls. Begin with `page.goto('/admin/...')`. */
  ui: async ({ openAs, admin }, use) => use(await openAs(admin)),
});

/** Starts the server and the browser before the first test, whose time limit would otherwise have to cover that. */
export const startEarly = () => test.beforeAll(({ admin: _admin, browser: _browser }) => {});
