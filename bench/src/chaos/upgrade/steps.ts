// The steps of "To upgrade from 0.1.0" in CHANGELOG.md that apply to this deployment. Change the two together.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { GUILDHALL, temporaryFolder } from '../../servers/deployments.js';
import type { Cluster } from '../cluster.js';
import { runCommand } from '../command.js';

type Entry = Record<string, unknown>;

function editEntries(file: string, edit: (entry: Entry) => Entry): void {
  writeFileSync(file, stringify((parse(readFileSync(file, 'utf8')) as Entry[]).map(edit)));
}

/** While the old version still serves. Gives the new pack's folder. */
export async function preparePack(oldPack: string): Promise<string> {
  const pack = temporaryFolder();
  cpSync(oldPack, pack, { recursive: true });
  editEntries(join(pack, 'currencies/currencies.yaml'), (currency) => ({
    ...currency,
    plunderable: currency.donatable !== false,
  }));
  editEntries(join(pack, 'loot_tables/loot.yaml'), (table) => ({ ...table, secret: true }));
  await runCommand(GUILDHALL, ['content', 'check', pack]);
  const sweep = ['--rounds', '1', '--relics', 'rusty-sword,barn-door'];
  await runCommand(GUILDHALL, [
    'balance',
    '--content',
    pack,
    ...sweep,
    '--out',
    join(temporaryFolder(), 'report.html'),
  ]);
  return pack;
}

/** With the old version, which cannot restore a newer one's backup, once its processes have stopped. Gives the file. */
export async function backUp({ launch, env }: Cluster): Promise<string> {
  const file = join(temporaryFolder(), 'before.backup');
  await runCommand(launch.program, ['backup', file], env);
  return file;
}

export async function startNewVersion(cluster: Cluster, pack: string): Promise<void> {
  cluster.launch = { ...cluster.launch, program: GUILDHALL, args: ['--content', pack] };
  await cluster.fill();
}

export async function trustStoredAddresses({ database }: Cluster): Promise<void> {
  await database.$executeRaw`UPDATE identities SET verified_at = now() WHERE provider = 'email' AND displaced_from IS NULL`;
}
