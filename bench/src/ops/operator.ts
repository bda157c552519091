import { chromium } from 'playwright-core';
import { operatorClient } from '#client/operator';
import { admin } from '#protocol/admin';
import { readSecrets } from '#store';
import { findBrowser } from '#store/programs';
import { atEnd } from '../servers/deployments.js';

type Deployment = { origin: string; dir: string };

export async function operatorToken({ origin, dir }: Deployment): Promise<string> {
  const password = readSecrets(dir).adminPassword;
  return (await operatorClient(origin)(admin.signIn, { name: 'admin', password })).token;
}

export const signInOperator = async (deployment: Deployment) =>
  operatorClient(deployment.origin, await operatorToken(deployment));

/** A laptop's screen, drawn with no graphics card. */
export async function openDashboard({ origin, dir }: Deployment) {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  atEnd(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(120_000);
  await page.goto(`${origin}/admin`);
  await page.getByLabel('Name').fill('admin');
  await page.getByLabel('Password', { exact: true }).fill(readSecrets(dir).adminPassword);
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'Overview' }).waitFor();
  return page;
}
