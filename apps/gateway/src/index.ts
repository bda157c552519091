import type { Part } from '#platform';
import { GatewayModule } from './gateway.module.js';
import { mountDocs } from './http/openapi/mount.js';

export const gateway: Part = { module: GatewayModule, prepare: mountDocs };
