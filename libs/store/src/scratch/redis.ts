import { spawn } from 'node:child_process';
import { tmpdir } from 'node:os';
import { findProgram } from '../programs.js';
import { freePort, type Scratch } from './ports.js';
import { supervise } from './program.js';

interface RedisOptions {
  /** Pass the port of a closed server to bring it back at the same address. */
  port?: number;
  args?: string[];
}

/** A Redis on loopback that keeps nothing. */
export async function startRedis(options: RedisOptions = {}): Promise<Scratch & { port: number; pid: number }> {
  const program = findProgram('redis-server');
  if (!program) throw new Error('Redis is not installed. Run "node scripts/setup.js redis".');
  const port = options.port ?? (await freePort());
  const args = ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', ...(options.args ?? [])];
  const child = spawn(program, args, { cwd: tmpdir() });
  const close = await supervise(child, 'Ready to accept connections');
  return { url: `redis://127.0.0.1:${port}`, port, pid: child.pid ?? 0, close };
}
