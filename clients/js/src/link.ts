import { LudusError } from './error.js';
import { Heartbeat } from './heartbeat.js';
import { parseObject } from './json.js';
import type { HelloRequest, ServerMessage, Welcome } from './protocol.js';
import { jitter } from './random.js';
import type { Socket, SocketClass } from './socket.js';

export type LinkStatus =
  | { state: 'connecting' | 'online' }
  | { state: 'offline'; error: LudusError; retryInMs: number }
  | { state: 'closed'; error: LudusError };

export interface Timing {
  /** How long a quiet link goes without a ping. */
  pingMs: number;
  /** How long a ping or the greeting may go unanswered. */
  timeoutMs: number;
  /** The first pause before reconnecting. It doubles with each failure. */
  retryMs: number;
  maxRetryMs: number;
}

export const USUAL_TIMING: Timing = {
  pingMs: 10_000,
  timeoutMs: 10_000,
  retryMs: 250,
  maxRetryMs: 10_000,
};

export type Identity = Pick<HelloRequest, 'name' | 'token' | 'code'>;

export interface LinkOwner {
  status(status: LinkStatus): void;
  /** Comes before the status says `online`. The link already takes messages. */
  welcome(welcome: Welcome): void;
  message(message: ServerMessage): void;
  woke(): void;
}

const PING = JSON.stringify({ type: 'ping', id: 'ping' });
const MESSAGE_TOO_BIG = 1009;
const PASSING_REFUSALS = ['unavailable', 'rate_limited'];

/** Keeps one greeted socket open to a server, as the same player, until it is closed. */
export class Link {
  status: LinkStatus = { state: 'connecting' };
  /** While set, a refused token makes a new guest, and does not close the link. */
  givesUpToken = false;
  #socket: Socket | undefined;
  #heartbeat: Heartbeat | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #onlineSince: number | undefined;

  constructor(
    private readonly url: string,
    private readonly WebSocket: SocketClass,
    private readonly timing: Timing,
    private identity: Identity,
    private readonly owner: LinkOwner,
  ) {}

  /** Only the first call does anything. */
  start(): void {
    if (this.status.state === 'connecting' && !this.#socket) this.#open();
  }

  send(text: string): void {
    this.#heartbeat?.asked();
    this.#socket?.send(text);
  }

  /** Cuts short the pause between two attempts. */
  retryNow(): void {
    if (this.status.state !== 'offline') return;
    clearTimeout(this.#retry);
    this.#open();
    this.#announce({ state: 'connecting' });
  }

  /** Reconnects at once as somebody else. */
  become(identity: Identity): void {
    if (this.status.state === 'closed') return;
    clearTimeout(this.#retry);
    this.identity = identity;
    this.#dropSocket();
    this.#open();
    this.#announce({ state: 'connecting' });
  }

  close(error: LudusError): void {
    if (this.status.state === 'closed') return;
    clearTimeout(this.#retry);
    this.#dropSocket();
    this.#announce({ state: 'closed', error });
  }

  #open(): void {
    const socket = new this.WebSocket(this.url);
    const isCurrent = (): boolean => this.#socket === socket;
    this.#socket = socket;
    socket.addEventListener('open', () => {
      if (isCurrent()) this.send(JSON.stringify({ type: 'hello', protocol: 1, ...this.identity }));
    });
    socket.addEventListener('message', ({ data }) => {
      const message = isCurrent() && parseObject(data);
      if (message) this.#receive(message as ServerMessage);
    });
    socket.addEventListener('close', ({ code }) => {
      if (isCurrent()) this.#closedByPeer(code);
    });
    socket.addEventListener('error', () => {
      if (isCurrent()) this.#lose(this.#unreachable('the connection failed'));
    });
    this.#heartbeat = new Heartbeat(this.timing.pingMs, this.timing.timeoutMs, {
      ping: () => socket.send(PING),
      dead: () => this.#lose(this.#unreachable('it does not answer')),
      woke: () => this.owner.woke(),
    });
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'welcome') {
      this.#welcomed(message);
    } else if (message.type === 'error' && this.status.state === 'connecting') {
      const error = new LudusError(
        message.code,
        message.message,
        false,
        undefined,
        message.reasons,
      );
      if (PASSING_REFUSALS.includes(error.code)) this.#lose(error);
      else if (error.code === 'bad_token' && this.givesUpToken) this.become({});
      else this.close(error);
    } else {
      if (message.type === 'ok' || message.type === 'error') this.#heartbeat?.answered();
      this.owner.message(message);
    }
  }

  #welcomed(welcome: Welcome): void {
    // A code works once, and the name would undo a later renaming.
    this.identity = { token: welcome.token };
    this.#onlineSince = performance.now();
    this.#heartbeat?.answered();
    this.owner.welcome(welcome);
    if (this.status.state === 'connecting') this.#announce({ state: 'online' });
  }

  #closedByPeer(code: number): void {
    if (code === MESSAGE_TOO_BIG && this.status.state === 'connecting') {
      this.close(new LudusError('bad_request', 'the name, token or code is far too long'));
    } else {
      this.#lose(this.#unreachable(`the connection closed with code ${code}`));
    }
  }

  #lose(error: LudusError): void {
    const { retryMs, maxRetryMs } = this.timing;
    // A link that dies as soon as it is made goes on backing off.
    const lasted = this.#onlineSince === undefined ? 0 : performance.now() - this.#onlineSince;
    if (lasted >= maxRetryMs) this.#failures = 0;
    const retryInMs = jitter(Math.min(maxRetryMs, retryMs * 2 ** this.#failures));
    this.#failures += 1;
    this.#dropSocket();
    this.#retry = setTimeout(() => this.retryNow(), retryInMs);
    this.#announce({ state: 'offline', error, retryInMs });
  }

  #dropSocket(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    this.#onlineSince = undefined;
    this.#heartbeat?.stop();
    socket?.close();
    socket?.terminate?.();
  }

  #unreachable(cause: string): LudusError {
    return new LudusError('unreachable', `cannot reach ${this.url}: ${cause}`);
  }

  #announce(status: LinkStatus): void {
    this.status = status;
    this.owner.status(status);
  }
}
