import { mayBeEcho } from './error.js';
import type { Identity } from './link.js';
import type { Query, Requests } from './requests.js';

/** What an account needs from its client. */
export interface AccountOwner {
  requests: Requests;
  /** Reconnects as another player, and resolves once greeted. */
  become(identity: Identity): Promise<void>;
  /** Whether to carry on as a new guest if the token is refused. */
  giveUpToken(willing: boolean): void;
}

/** A client's account, or its way to one. After each call the client's `player` is up to date. */
export class Account {
  readonly #owner: AccountOwner;

  /** @internal */
  constructor(owner: AccountOwner) {
    this.#owner = owner;
  }

  /** Turns this guest into an account. The id, the token and the matches stay. */
  async register(name: string, password: string): Promise<void> {
    await this.#owner.requests.ask({ type: 'register', name, password });
    await this.#catchUp();
  }

  /** Makes the client this account. Its `token` changes. */
  async signIn(name: string, password: string): Promise<void> {
    const { token } = await this.#owner.requests.ask<'token'>({ type: 'sign_in', name, password });
    await this.#owner.become({ token });
  }

  /** Makes the client a new guest. With `everywhere`, other devices close with `bad_token`. */
  async signOut({ everywhere = false } = {}): Promise<void> {
    await this.#leave({ type: 'sign_out', everywhere });
  }

  /** Also signs out every other device. */
  async changePassword(password: string, newPassword: string): Promise<void> {
    await this.#owner.requests.ask({
      type: 'change_password',
      password,
      new_password: newPassword,
    });
  }

  /** Deletes the account for good, and makes the client a new guest. */
  async delete(password: string): Promise<void> {
    await this.#leave({ type: 'delete_account', password });
  }

  /** Labels the account as a program's, for good. */
  async becomeBot(): Promise<void> {
    await this.#owner.requests.ask({ type: 'become_bot' });
    await this.#catchUp();
  }

  /** If the answer is lost, the token is found revoked, and a guest's resend is refused. */
  async #leave(query: Query): Promise<void> {
    this.#owner.giveUpToken(true);
    try {
      await this.#owner.requests.ask(query);
      await this.#owner.become({});
    } catch (error) {
      if (!mayBeEcho(error, 'not_allowed')) throw error;
    } finally {
      this.#owner.giveUpToken(false);
    }
  }

  /** The news of a change follows its answer, and so precedes the answer to a ping. */
  async #catchUp(): Promise<void> {
    await this.#owner.requests.ask({ type: 'ping' });
  }
}
