import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { findProgram } from '../programs.js';
import { afterDeath } from './after-death.js';
import { freePort, type Scratch } from './ports.js';

/** A Redis on loopback that keeps nothing. Give the port of a closed one to end an outage. */
export async function startRedis(options: { port?: number } = {}): Promise<Scratch & { port: number; pid: number }> {
  const program = findProgram('redis-server');
  if (!program) throw new Error('Redis is not installed. Run "node scripts/setup.js redis".');
  const port = options.port ?? (await freePort());
  const child = spawn(program, ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''], {
    cwd: tmpdir(),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'close').finally(afterDeath('kill -9 "$1"', `${child.pid}`));
  let said = '';
  await new Promise<void>((resolve, reject) => {
    child.stdout.on('data', (chunk) => (said += String(chunk)).includes('Ready to accept connections') && resolve());
    exited.then(() => reject(new Error(`Redis did not start:\n${said}`)), reject);
  });
  const close = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  return { url: `redis://127.0.0.1:${port}`, port, pid: child.pid ?? 0, close };
}
