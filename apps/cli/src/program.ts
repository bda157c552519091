import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { commands } from './commands/index.js';

const { version } = createRequire(import.meta.url)('../../../package.json') as { version: string };

/** Runs one call of the command, and sets `process.exitCode`. It gives false if an error broke the command off. */
export async function runCommand(args: readonly string[]): Promise<boolean> {
  const program = new Command('guildhall')
    .description('An open backend for guild games.')
    .version(version)
    .showHelpAfterError('(add --help for usage)')
    .exitOverride();
  for (const define of commands) define(program);

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) {
      console.error(process.env.GUILDHALL_DEBUG || !(error instanceof Error) ? error : `guildhall: ${error.message}`);
      process.exitCode = 1;
      return false;
    }
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  }
  return true;
}
