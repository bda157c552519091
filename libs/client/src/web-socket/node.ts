// Node 20 has no WebSocket of its own.
import { WebSocket } from 'ws';
import type { SocketLike } from './browser.js';

export type { SocketLike };
export const openSocket = (url: string): SocketLike => new WebSocket(url);
