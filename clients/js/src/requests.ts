import { utf8ToBytes } from '@noble/hashes/utils';
import { LudusError } from './error.js';
import type { ErrorMessage, HelloRequest, Ok, Request } from './protocol.js';
import { jitter, randomHex } from './random.js';

export type Query = Exclude<Request, HelloRequest>;

/** An `ok` with the fields that its request promises. */
export type Answer<Field extends keyof Ok = never> = Required<Pick<Ok, Field>> & Ok;

const MAX_UNANSWERED = 256;
const STORAGE_RETRY_MS = 1000;
const KEYED: Query['type'][] = [
  'create',
  'seek',
  'offer',
  'chat',
  'open_club',
  'start_round',
  'renew_code',
  'add_result',
  'new_season',
  'set_homework',
  'announce',
  'register',
  'change_password',
];

interface Entry {
  text: string;
  /** How often it has been sent. */
  sends: number;
  inFlight: boolean;
  /** It restores what a socket watched, so the next socket makes its own. */
  forOneSocket: boolean;
  resolve(answer: Ok): void;
  reject(error: LudusError): void;
}

interface Outlet {
  send(text: string): void;
  maxBytes: number;
}

/** Keeps each request until it is answered, and sends it again, in order, whenever that is due. */
export class Requests {
  readonly #entries = new Map<number, Entry>();
  #nextId = 1;
  #outlet: Outlet | undefined;
  #pause: ReturnType<typeof setTimeout> | undefined;
  #failure: LudusError | undefined;

  constructor(private readonly needLink: () => void) {}

  ask<Field extends keyof Ok = never>(query: Query): Promise<Answer<Field>> {
    this.needLink();
    const waiting = [...this.#entries.values()].filter((entry) => !entry.forOneSocket);
    if (waiting.length >= MAX_UNANSWERED) {
      const message = `${MAX_UNANSWERED} requests are already waiting for an answer`;
      return Promise.reject(new LudusError('queue_full', message));
    }
    return this.#add(query, false) as Promise<Answer<Field>>;
  }

  /** Renews a subscription ahead of all that waits. If the socket is lost, so is the promise. */
  renew(query: Query): Promise<Ok> {
    return this.#add(query, true);
  }

  online(outlet: Outlet): void {
    this.#outlet = outlet;
    this.#flush();
  }

  offline(): void {
    this.#outlet = undefined;
    clearTimeout(this.#pause);
    this.#pause = undefined;
    for (const [id, entry] of this.#entries) {
      entry.inFlight = false;
      if (entry.forOneSocket) this.#entries.delete(id);
    }
  }

  receive(answer: Ok | ErrorMessage): void {
    const entry = typeof answer.id === 'number' && this.#entries.get(answer.id);
    if (!entry) return;
    if (answer.type === 'error' && answer.code === 'unavailable') {
      entry.inFlight = false;
      this.#pause ??= setTimeout(() => this.#resume(), jitter(STORAGE_RETRY_MS));
      return;
    }
    this.#entries.delete(answer.id as number);
    if (answer.type === 'ok') entry.resolve(answer);
    else
      entry.reject(
        new LudusError(answer.code, answer.message, entry.sends > 1, answer.fault, answer.reasons),
      );
  }

  /** Rejects all requests, those to come too. */
  fail(error: LudusError): void {
    this.offline();
    this.#failure = error;
    for (const entry of this.#entries.values()) entry.reject(error);
    this.#entries.clear();
  }

  #add(query: Query, forOneSocket: boolean): Promise<Ok> {
    if (this.#failure) return Promise.reject(this.#failure);
    const id = this.#nextId++;
    const ownKey = 'key' in query ? query.key : undefined;
    const key = KEYED.includes(query.type) ? (ownKey ?? randomHex()) : undefined;
    return new Promise((resolve, reject) => {
      const text = JSON.stringify({ ...query, id, key });
      this.#entries.set(id, { text, sends: 0, inFlight: false, forOneSocket, resolve, reject });
      this.#flush();
    });
  }

  #resume(): void {
    this.#pause = undefined;
    this.#flush();
  }

  #flush(): void {
    const outlet = this.#outlet;
    if (!outlet || this.#pause !== undefined) return;
    const due = [...this.#entries].filter(([, entry]) => !entry.inFlight);
    due.sort(([, a], [, b]) => Number(b.forOneSocket) - Number(a.forOneSocket));
    for (const [id, entry] of due) {
      // The server would close the socket, and again after each resend.
      if (utf8ToBytes(entry.text).length > outlet.maxBytes) {
        this.#entries.delete(id);
        entry.reject(new LudusError('bad_request', `a request may have ${outlet.maxBytes} bytes`));
        continue;
      }
      entry.sends += 1;
      entry.inFlight = true;
      outlet.send(entry.text);
    }
  }
}
