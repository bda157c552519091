// The same game, with a job that notes each of its occurrences and the process that ran it.
import { defineContract } from 'guildhall/contract';
import { defineConfig, definePlugin, writer } from 'guildhall/server';
import config from './guildhall.config.js';

const insertTick = writer<{ at: number; pid: number }>({
  columns: { at: 'float8', pid: 'int' },
  sql: (source) => `INSERT INTO ticks (at, pid) SELECT at, pid FROM ${source}`,
});

const ticker = definePlugin(defineContract({ name: 'ticker' }), {
  migrations: ['CREATE TABLE ticks (at float8, pid int)'],
  jobs: { tick: { cron: '* * * * * *', run: (job, { at }) => job.write(insertTick({ at, pid: process.pid })) } },
});

export default defineConfig({ ...config, plugins: [...(config.plugins ?? []), ticker] });
