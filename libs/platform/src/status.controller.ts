import { Controller, Get, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Readiness } from './readiness.js';

/** Served by every process, whatever its roles. */
@Controller()
export class StatusController {
  constructor(private readonly readiness: Readiness) {}

  @Get('healthz')
  health() {
    return { status: 'ok' };
  }

  @Get('readyz')
  async ready(@Res({ passthrough: true }) reply: FastifyReply) {
    const { missing, degraded } = await this.readiness.report();
    if (missing.length === 0) return degraded.length > 0 ? { status: 'degraded', degraded } : { status: 'ready' };
    reply.code(503);
    return { status: 'waiting', missing: [...missing, ...degraded] };
  }
}
