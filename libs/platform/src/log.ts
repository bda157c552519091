import type { LoggerService } from '@nestjs/common';
import { destination, pino } from 'pino';
import { Problem } from '#protocol';
import { isOutage } from '#store';

/** pg attaches its whole connection to an error, and ioredis the command's arguments, which may be a password. */
const redact = { paths: ['err.client', 'err.command.args'], remove: true };

/** JSON lines on standard error. */
export const log = pino({ formatters: { level: (level) => ({ level }) }, redact }, destination(2));

export const nestLogger: LoggerService = {
  log: (message: unknown) => log.debug(message),
  warn: (message: unknown) => log.warn(message),
  // What this handler reports is also thrown, to a caller who tells the user.
  error: (message: unknown, ...where: unknown[]) =>
    log[where.includes('ExceptionHandler') ? 'debug' : 'error'](message),
};

/** Turns any error into what a caller may see. An unexpected one is logged, and its cause is not revealed. */
export function toProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  log.error({ err: error }, 'a request failed');
  if (isOutage(error)) return new Problem('unavailable', 'The database did not answer.');
  return new Problem('internal', "The cause is in the server's log.");
}
