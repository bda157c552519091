import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { commands } from './commands/index.js';

const { version } = createRequire(import.meta.url)('../../../package.json') as { version: string };

const program = new Command('guildhall')
  .description('An open backend for guild games.')
  .version(version)
  .showHelpAfterError('(add --help for usage)')
  .exitOverride();
for (const define of commands) define(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    console.error(process.env.GUILDHALL_DEBUG || !(error instanceof Error) ? error : `guildhall: ${error.message}`);
    process.exit(1);
  }
}
