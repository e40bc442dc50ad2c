import { LudusError, mayBeEcho } from './error.js';
import type { OwnSeek, Paired } from './protocol.js';
import type { Requests } from './requests.js';
import type { Waiters } from './waiters.js';

const PAIRINGS_KEPT = 100;

/** A player's open seeks, and the match that each recent one became. */
export class SeekBook {
  open: OwnSeek[] = [];
  readonly #pairings = new Map<string, string>();

  /** `waiters` must be told of each change. */
  constructor(
    private readonly requests: Requests,
    private readonly waiters: Waiters,
  ) {}

  /** Says whether it is news, since the server repeats a pairing after each `hello`. */
  notePairing({ seek, match }: Paired): boolean {
    if (this.#pairings.has(seek)) return false;
    this.#pairings.set(seek, match);
    const [oldest] = this.#pairings.keys();
    if (oldest && this.#pairings.size > PAIRINGS_KEPT) this.#pairings.delete(oldest);
    return true;
  }

  async withdraw(seek: string): Promise<void> {
    try {
      await this.requests.ask({ type: 'unseek', seek });
    } catch (error) {
      if (!mayBeEcho(error, 'unknown_seek') || this.#pairings.has(seek)) throw error;
    }
  }

  /** Waits for the id of a seek's match. */
  async pairing(seek: string): Promise<string> {
    const isOpen = (): boolean => this.open.some((open) => open.seek === seek);
    do {
      await this.waiters.until(() => this.#pairings.has(seek) || !isOpen() || undefined);
      // The messages that explain a missing seek arrive before the answer to a ping.
      if (!this.#pairings.has(seek)) await this.requests.ask({ type: 'ping' });
      const match = this.#pairings.get(seek);
      if (match !== undefined) return match;
    } while (isOpen());
    throw new LudusError('unknown_seek', 'the seek was withdrawn');
  }
}
