// Node 20 has no WebSocket of its own.
import { WebSocket } from 'ws';
import type { Wire } from './browser.js';

export type { Wire };
export const openWire = (url: string): Wire => new WebSocket(url);
