import { runWith } from './command.js';

export async function audit({ dir, env }) {
  const { status, stdout, stderr } = await runWith(env, 'audit', '--json', '--data', dir);
  return { status, ...(stdout ? JSON.parse(stdout) : { stderr }) };
}
