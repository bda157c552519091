// The long past of the guilds that take the tour. Giving as much to every guild would take hours.
import type { Database } from '#store';
import { battleId, guildId, timeOf, YEAR_MS } from './ids.js';
import { runTogether, SKIP_ROLLUP } from './populate.js';
import { GIFT } from './tour/step.js';
import { VETERAN } from './veteran.js';

const [LEDGER_ROWS, BATTLES, MAILS] = [1000, 120, 50];

/** The guilds of these numbers must not be loaded yet. The newest mail of each pays for the tour. */
export async function giveHistory(database: Database, numbers: number[], guilds: number, areVeterans: boolean) {
  const each = `unnest('{${numbers.join()}}'::int[]) n`;
  const own = `guilds g JOIN ${each} ON g.id = ${guildId('n')}`;
  const ms = (count: number) => `${Date.now() - YEAR_MS} + k * ${Math.floor(YEAR_MS / (count + 1))}::bigint`;
  const [battleMs, rival] = [ms(BATTLES), guildId(`(n + k * 101) % ${guilds}`)];
  const statements = [
    `INSERT INTO ledger (owner_id, number, asset, amount, balance, reason, reference, transfer, at)
     SELECT g.id, (document -> 'ledgerLength')::int + k, 'gold', k % 2 * 80 - 40, (document #> '{holdings,gold}')::int + k % 2 * 40,
       CASE WHEN k % 2 = 1 THEN 'battle.reward' ELSE 'shop.purchase' END, gen_random_uuid(), false, ${timeOf(ms(LEDGER_ROWS))}
     FROM ${own}, generate_series(1, ${LEDGER_ROWS}) k`,
    SKIP_ROLLUP,
    `UPDATE guilds SET document = ${areVeterans ? VETERAN : 'document'}
       || jsonb_build_object('ledgerLength', (document -> 'ledgerLength')::int + ${LEDGER_ROWS})
     WHERE id = ANY (ARRAY(SELECT ${guildId('n')} FROM ${each}))`,
    // Every other battle is a defence, and the last one failed.
    `INSERT INTO battles (id, guild_id, defender_id, status, input, seed, release, engine_version, cost, terms, rewards, winner, ticks, hash, created_at, settled_at)
     SELECT ${battleId(battleMs, 'n')}, CASE WHEN k % 2 = 0 THEN ${guildId('n')} ELSE ${rival} END,
       CASE WHEN k % 2 = 0 THEN ${rival} ELSE ${guildId('n')} END, CASE WHEN k < ${BATTLES} THEN 'done' ELSE 'failed' END,
       CASE WHEN k < ${BATTLES} THEN '{}' ELSE input END, seed, release, engine_version, cost, terms, rewards, winner, ticks, hash,
       ${timeOf(battleMs)}, ${timeOf(battleMs)}
     FROM (SELECT * FROM battles WHERE guild_id = (SELECT guild_id FROM benchmark_model) AND defender_id IS NULL) model,
       ${each}, generate_series(1, ${BATTLES}) k`,
    `INSERT INTO mail (guild_id, subject, body, details, attachments, sent_at)
     SELECT ${guildId('n')}, 'A gift', 'With our thanks.', '{}',
       CASE WHEN k < ${MAILS} THEN '{"gold": 100}' ELSE '${JSON.stringify(GIFT)}' END::jsonb, ${timeOf(ms(MAILS))}
     FROM ${each}, generate_series(1, ${MAILS}) k ORDER BY k`,
  ];
  await runTogether(database, statements);
}
