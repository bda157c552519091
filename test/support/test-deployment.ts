import { startServer } from 'guildhall/testing';
import { UNLIMITED } from './server.js';

/** A test server in the shape of a deployment, for tests that need no process to kill. It starts in half the time. */
export async function startTestDeployment(env = UNLIMITED, content?) {
  const server = await startServer({ content }, { env });
  return {
    servers: [server],
    gateways: () => [server],
    query: (work) => work(server.database),
    audit: () => server.audit(),
    close: () => server.close(),
  };
}
