import { type Command, InvalidArgumentError } from 'commander';
import type { Ask } from '#client/operator';
import { type PackOptions, withConfig } from '../config/pack-options.js';
import { commaList, countUpTo, CREDENTIALS_HELP } from '../options.js';
import { print } from '../output.js';
import { remoteCommand } from '../remote/command.js';

interface Options extends PackOptions {
  json?: boolean;
  note?: string;
  at?: string;
  replaces?: string;
  retire?: string[];
  reason?: string;
  battles: number;
}

const load = () => Promise.all([import('../remote/releases.js'), import('#protocol/admin')]);
type Tools = Awaited<ReturnType<typeof load>>[0] & Pick<typeof import('#protocol/admin'), 'admin'>;
type Work = (tools: Tools, ask: Ask, options: Options, argument: string) => Promise<void>;

/** Without a zone, a time would mean something else on each machine. */
function time(text: string): string {
  if (/^\d{4}-\d\d-\d\dT.*(Z|[+-]\d\d:\d\d)$/.test(text)) return text;
  throw new InvalidArgumentError('Give a date, a time and a zone, as in 2030-01-31T09:00:00Z.');
}

export function release(program: Command): void {
  const group = program
    .command('release')
    .description("upload, compare, try and activate a running server's content")
    .addHelpText('afterAll', `\n${CREDENTIALS_HELP}`);

  const define = (usage: string, description: string, work: Work) =>
    remoteCommand(group, usage, description, async (ask, command) => {
      const [tools, { admin }] = await load();
      await work({ ...tools, admin }, ask, command.opts<Options>(), command.args[0] ?? '');
    });
  const activating = (command: Command) =>
    command
      .option('--replaces <hash>', 'change nothing unless this release is the live one')
      .option('--retire <a,b>', 'assets that it may strand, as in relic:ID', commaList)
      .option('--reason <text>', 'why, for the audit log');

  define('list', 'list the latest releases', async (tools, ask, options) =>
    print(options, await tools.list(ask), tools.describeList),
  );

  withConfig(
    define('upload <dir>', 'check a pack and store it; it does not go live', async (tools, ask, options, directory) =>
      print(options, await tools.upload(ask, directory, options.note, options.format), ({ hash }) => hash),
    ),
  ).option('--note <text>', 'what is new in it');

  define('diff <hash>', 'compare a release with the live one', async (tools, ask, options, hash) =>
    print(options, await ask(tools.admin.diffRelease, { hash }), tools.describeDiff),
  );

  define('refight <hash>', 'fight the latest real battles again under a release', async (tools, ask, options, hash) =>
    print(options, await tools.refight(ask, hash, options.battles), tools.describeRefight),
  ).option('--battles <n>', 'how many', countUpTo(100_000), 10_000);

  activating(
    define('activate <hash>', 'make a release live', async (tools, ask, { at, replaces, retire, reason, json }, hash) =>
      print(
        { json },
        await ask(tools.admin.activateRelease, { hash, at, replaces, retire, reason }),
        tools.describeActivation,
      ),
    ),
  ).option('--at <time>', 'when, as in 2030-01-31T09:00:00Z (default: now)', time);

  activating(
    define(
      'rollback',
      'bring back the release that was live before',
      async (tools, ask, { replaces, retire, reason, json }) =>
        print({ json }, await ask(tools.admin.rollBack, { replaces, retire, reason }), tools.describeActivation),
    ),
  );

  define('cancel <activation>', 'cancel an activation that is scheduled or held', async (tools, ask, options, id) =>
    print(options, await ask(tools.admin.cancelActivation, { id: Number(id) }), () => 'Cancelled.'),
  );
}
