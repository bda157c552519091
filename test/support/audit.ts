import { execFile } from 'node:child_process';
import { COMMAND } from './cli.js';

export const audit = ({ dir, env }) =>
  new Promise((resolve) =>
    execFile(
      process.execPath,
      [...COMMAND, 'audit', '--json', '--data', dir],
      { env: { PATH: process.env.PATH, ...env } },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, ...(stdout ? JSON.parse(stdout) : { stderr }) }),
    ),
  );
