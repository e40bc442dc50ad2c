/** The part of a WebSocket that the client uses. Those of browsers and of `ws` both fit. */
export interface Socket {
  send(text: string): void;
  close(): void;
  /** Drops the connection without waiting for the other end. Browsers lack it. */
  terminate?(): void;
  addEventListener(type: 'open' | 'error', listener: () => void): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'close', listener: (event: { code: number }) => void): void;
}

export type SocketClass = new (url: string) => Socket;

/** The class used where a client's options name none. */
export const platform: { WebSocket: SocketClass | undefined } = {
  WebSocket: (globalThis as { WebSocket?: SocketClass }).WebSocket,
};
