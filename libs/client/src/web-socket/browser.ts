/** What the client uses of a WebSocket, which the browsers' own and the `ws` package both have. */
export interface SocketLike {
  binaryType: string;
  send(text: string): void;
  close(): void;
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
}

export const openSocket = (url: string): SocketLike => new WebSocket(url);
