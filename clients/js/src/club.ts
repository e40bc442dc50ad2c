import { Emitter } from './emitter.js';
import { LudusError, mayBeEcho } from './error.js';
import type {
  Club,
  ClubClosed,
  ClubMember,
  Desk,
  Participation,
  RenewCodeRequest,
  SetClubRequest,
  SetHomeworkRequest,
  Standing,
  StartRoundRequest,
  Verdict,
} from './protocol.js';
import type { Query, Requests } from './requests.js';
import { Waiters } from './waiters.js';

export interface ClubEvents {
  state: Club;
  /** The id of your match in a round: once for each, as soon as it exists. */
  paired: string;
  /** No more will come: you left or were removed, or the club or the client has closed. */
  closed: LudusError;
}

type Own<Request> = Omit<Request, 'type' | 'id' | 'club'>;
export type RoundTerms = Own<StartRoundRequest>;
export type ClubSettings = Own<SetClubRequest>;
export type HomeworkTerms = Own<SetHomeworkRequest>;

/** What a club needs from its client. */
export interface ClubOwner {
  requests: Requests;
  playerId(): string | undefined;
  link(): string;
}

/** A club or a tournament that you are in. It stays up to date across lost links until you leave. */
export class ClubRoom extends Emitter<ClubEvents> {
  readonly #owner: ClubOwner;
  readonly #waiters = new Waiters();
  /** @internal */
  readonly watch: Query;
  #state: Club | undefined;
  #desk: Desk | undefined;
  #standing: ClubMember | undefined;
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
    const { classroom, host } = this.state;
    return (classroom?.hosts ?? [host]).some(({ id }) => id === this.#owner.playerId());
  }

  /** For a host: the key, the cards, who waits for approval, and who has done the homework. */
  get desk(): Desk | undefined {
    return this.#desk;
  }

  /** Your own row in the table, even where a tournament's state has only the leaders. */
  get me(): ClubMember | undefined {
    const { tournament, members } = this.#state ?? {};
    return tournament ? this.#standing : members?.find(({ id }) => id === this.#owner.playerId());
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** The id of your unfinished match in a round, if you have one. */
  get myMatch(): string | undefined {
    return this.me?.match;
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

  /** For a host: changes the settings that are given. */
  async set(settings: ClubSettings): Promise<void> {
    await this.#owner.requests.ask({ ...settings, type: 'set_club', club: this.id });
  }

  /** For a host: replaces the club's code, the hosts' key, or a player's card. */
  async renewCode(kind: RenewCodeRequest['kind'], player?: string): Promise<void> {
    await this.#owner.requests.ask({ type: 'renew_code', club: this.id, kind, player });
  }

  /** For a host: approves a member's name, or gives them another in this club. */
  async nameMember(player: string, name?: string): Promise<void> {
    await this.#owner.requests.ask({ type: 'name_member', club: this.id, player, name });
  }

  /** For a host: makes a member and a card for each line's name, unless it has one. */
  async addPupils(list: string): Promise<void> {
    await this.#owner.requests.ask({ type: 'add_pupils', club: this.id, list });
  }

  /** For a host: names another host, or dismisses one. */
  async setHost(player: string, host = true): Promise<void> {
    await this.#owner.requests.ask({ type: 'set_host', club: this.id, player, host });
  }

  /** For a host: corrects a board's result, or ends its match with this one. */
  async setResult(round: number, board: number, verdict: Verdict): Promise<void> {
    await this.#owner.requests.ask({ type: 'set_result', club: this.id, round, board, verdict });
  }

  /** For a host: adds a game from a real board to the latest round. */
  async addResult(white: string, black: string, verdict: Verdict): Promise<void> {
    await this.#owner.requests.ask({ type: 'add_result', club: this.id, white, black, verdict });
  }

  /** For a host: keeps the results so far, and starts the table afresh. */
  async newSeason(): Promise<void> {
    await this.#owner.requests.ask({ type: 'new_season', club: this.id });
    await this.until(({ round }) => round === 0);
  }

  /** For a host. */
  async setHomework(terms: HomeworkTerms): Promise<void> {
    await this.#owner.requests.ask({ ...terms, type: 'set_homework', club: this.id });
  }

  /** For a host. */
  async dropHomework(homework: number): Promise<void> {
    await this.#owner.requests.ask({ type: 'drop_homework', club: this.id, homework });
  }

  /** In a tournament: enters, pauses or withdraws. */
  async setEntry(entry: Participation): Promise<void> {
    await this.#owner.requests.ask({ type: 'set_entry', club: this.id, entry });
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
  receive(message: Club | ClubClosed | Desk | Standing): void {
    if (message.club !== this.id || this.#isClosed) return;
    if (message.type === 'club_closed') {
      this.end(closure(message));
      return;
    }
    const before = this.myMatch;
    if (message.type === 'desk') this.#desk = message;
    else if (message.type === 'standing') this.#standing = message.member;
    else {
      this.#state = message;
      this.#waiters.changed();
      this.emit('state', message);
    }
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
    ? new LudusError('not_allowed', 'the host has removed you from this club', false, undefined, [
        { id: 'removed', values: {} },
      ])
    : new LudusError('unknown_club', 'the club has closed');
}
