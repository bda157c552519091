import { type Ask, operatorClient } from '#client/operator';
import { admin } from '#protocol/admin';
import { CREDENTIALS_HELP } from '../options.js';

/** Works on a running server with GUILDHALL_API_KEY or, failing that, as `admin` with GUILDHALL_ADMIN_PASSWORD. */
export async function withServer<Result>(url: string, work: (ask: Ask) => Promise<Result>): Promise<Result> {
  const { GUILDHALL_API_KEY: key, GUILDHALL_ADMIN_PASSWORD: password } = process.env;
  if (!/^https?:\/\/./.test(url)) throw new Error(`--url must look like http://127.0.0.1:3000, not "${url}".`);
  if (key) return work(operatorClient(url, key));
  if (!password) throw new Error(CREDENTIALS_HELP);
  const { token } = await operatorClient(url)(admin.signIn, { name: 'admin', password });
  const ask = operatorClient(url, token);
  return work(ask).finally(() => ask(admin.signOut, {}).catch(() => {}));
}
