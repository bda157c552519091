// The least that a Node server can hold for a socket: `ws` alone, answering each frame with an empty reply.
import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';

const server = createServer((_, response) => response.end()).listen(Number(process.env.PORT), '127.0.0.1');
new WebSocketServer({ server }).on('connection', (socket) => socket.on('message', () => socket.send('{}')));
