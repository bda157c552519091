import { createHash, timingSafeEqual } from 'node:crypto';
import { Controller, Get, Header, Inject, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { register } from 'prom-client';
import { Problem } from '#protocol';
import { bearer } from './bearer.js';
import { SETTINGS, type Settings } from './settings.js';

const SETTING = 'GUILDHALL_METRICS_TOKEN';

/** Digests have one length, which a comparison in constant time needs. */
const digest = (token: string) => createHash('sha256').update(token).digest();

/** The metrics show the game's economy. Not even a local caller is trusted, since a proxy makes every player one. */
@Controller()
export class MetricsController {
  constructor(@Inject(SETTINGS) private readonly settings: Settings) {}

  @Get('metrics')
  @Header('content-type', register.contentType)
  metrics(@Req() request: FastifyRequest) {
    const token = this.settings.env[SETTING];
    if (!token) throw new Problem('unauthenticated', `The metrics are closed until ${SETTING} is set.`);
    if (!timingSafeEqual(digest(bearer(request, SETTING)), digest(token))) {
      throw new Problem('unauthenticated', `This is not the server's ${SETTING}.`);
    }
    return register.metrics();
  }
}
