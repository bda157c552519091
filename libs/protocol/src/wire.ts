// `#protocol/wire`: all of the protocol that a client runs. Nothing here may import zod, which would fill its bundle.
export { LIMITS } from './limits.js';
export { Problem, type ProblemCode, type ProblemDocument, PROBLEMS } from './problem.js';

export const CLIENT_VERSION_HEADER = 'Guildhall-Client-Version';

export const SOCKET_PATH = '/v1/ws';
export const SUBSCRIBE_OP = 'subscribe';
export const UNSUBSCRIBE_OP = 'unsubscribe';
export const WATCH_OP = 'worlds.watch';
