import type { Notice, SubscribePushRequest } from './protocol.js';
import type { Requests } from './requests.js';

export type PushKeys = Pick<SubscribePushRequest, 'endpoint' | 'p256dh' | 'auth'>;

/** What waits for a player, and the ways to hear of it while away. */
export class Notices {
  /** The client's `inbox` event tells of each change. */
  inbox: Notice[] = [];
  readonly #requests: Requests;

  /** @internal */
  constructor(requests: Requests) {
    this.#requests = requests;
  }

  /** Forgets the results that have not been looked at. */
  async clear(): Promise<void> {
    await this.#requests.ask({ type: 'clear_inbox' });
  }

  /** Web Push for this device. Subscribe in the browser with `welcome.push_key` first. */
  async subscribe({ endpoint, p256dh, auth }: PushKeys): Promise<void> {
    await this.#requests.ask({ type: 'subscribe_push', endpoint, p256dh, auth });
  }

  async unsubscribe(): Promise<void> {
    await this.#requests.ask({ type: 'unsubscribe_push' });
  }
}
