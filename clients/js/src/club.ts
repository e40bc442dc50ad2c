import { Emitter } from './emitter.js';
import { LudusError, mayBeEcho } from './error.js';
import type { Club, ClubClosed, StartRoundRequest } from './protocol.js';
import type { Query, Requests } from './requests.js';
import { Waiters } from './waiters.js';

export interface ClubEvents {
  state: Club;
  /** The id of your match in a round: once for each, as soon as it exists. */
  paired: string;
  /** No more will come: you left or were removed, or the club or the client has closed. */
  closed: LudusError;
}

export type RoundTerms = Omit<StartRoundRequest, 'type' | 'id' | 'club'>;

/** What a club needs from its client. */
export interface ClubOwner {
  requests: Requests;
  playerId(): string | undefined;
  link(): string;
}

/** A club that you are in. It stays up to date across lost links until you leave. */
export class ClubRoom extends Emitter<ClubEvents> {
  readonly #owner: ClubOwner;
  readonly #waiters = new Waiters();
  /** @internal */
  readonly watch: Query;
  #state: Club | undefined;
  #isClosed = false;

  /** @internal */
  constructor(
    readonly id: string,
    play: boolean | undefined,
    owner: ClubOwner,
  ) {
    super();
    this.#owner = owner;
    this.watch = { type: 'watch_club', club: id, play };
  }

  /** The score table, the latest round and the club's own lobby. */
  get state(): Club {
    return this.#state as Club;
  }

  get link(): string {
    return this.#owner.link();
  }

  get isHost(): boolean {
    return this.state.host.id === this.#owner.playerId();
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** The id of your unfinished match in a round, if you have one. */
  get myMatch(): string | undefined {
    return this.#state?.members.find(({ id }) => id === this.#owner.playerId())?.match;
  }

  /** Resolves with the newest state as soon as it fits, which may be now. */
  until(fits: (state: Club) => boolean): Promise<Club> {
    return this.#waiters.until(() => (this.#state && fits(this.#state) ? this.#state : undefined));
  }

  /** For the host: pairs everyone who is here and free, and gives the round's number. */
  async startRound(terms: RoundTerms): Promise<number> {
    const query: Query = { ...terms, type: 'start_round', club: this.id };
    const { round } = await this.#owner.requests.ask<'round'>(query);
    await this.until((state) => state.round >= round);
    return round;
  }

  /** For the host: aborts the unfinished matches of the rounds so far. */
  async endRound(): Promise<void> {
    await this.#owner.requests.ask({ type: 'end_round', club: this.id, round: this.state.round });
  }

  /** For the host: shuts a player out, and takes them off the score table. */
  async remove(player: string): Promise<void> {
    await this.#owner.requests.ask({ type: 'remove_member', club: this.id, player });
  }

  /** For the host: deletes the club. Its matches go on. */
  async close(): Promise<void> {
    try {
      await this.#owner.requests.ask({ type: 'close_club', club: this.id });
    } catch (error) {
      if (!mayBeEcho(error, 'unknown_club')) throw error;
    }
  }

  /** Stops the club's messages. Your score stays, but you are not paired. */
  async leave(): Promise<void> {
    if (this.#isClosed) return;
    this.end(new LudusError('closed', 'you have left the club'));
    await this.#owner.requests.ask({ type: 'unwatch_club' });
  }

  /** @internal */
  receive(message: Club | ClubClosed): void {
    if (message.club !== this.id || this.#isClosed) return;
    if (message.type === 'club_closed') {
      this.end(closure(message));
      return;
    }
    const before = this.myMatch;
    this.#state = message;
    this.#waiters.changed();
    this.emit('state', message);
    if (this.myMatch && this.myMatch !== before) this.emit('paired', this.myMatch);
  }

  /** @internal */
  end(error: LudusError): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#waiters.fail(error);
    this.emit('closed', error);
  }
}

/** The error that `watch_club` would now give. */
function closure({ reason }: ClubClosed): LudusError {
  return reason === 'removed'
    ? new LudusError('not_allowed', 'the host has removed you from this club')
    : new LudusError('unknown_club', 'the club has closed');
}
