import type { Api } from './api.js';
import { isOutcome } from './dice.js';
import { mayBeEcho } from './error.js';
import { MatchFeed } from './feed.js';
import type { OfferKind, Route, Side, State } from './protocol.js';
import { randomHex } from './random.js';
import type { Query, Requests } from './requests.js';

export type { MatchEvents } from './feed.js';

/** What a match needs from its client. */
export interface MatchOwner {
  api: Api;
  requests: Requests;
  playerId(): string | undefined;
  invitation(): string;
  forget(): void;
}

const SIDES: Side[] = ['white', 'black'];

/** A watched match. It stays up to date across lost links until it is unwatched. */
export class Match extends MatchFeed {
  readonly #owner: MatchOwner;
  readonly #requests: Requests;
  #refreshes = 0;

  /** @internal */
  constructor(id: string, owner: MatchOwner) {
    super(id, owner.api);
    this.#owner = owner;
    this.#requests = owner.requests;
  }

  /** The link that invites a guest or a spectator. */
  get invitation(): string {
    return this.#owner.invitation();
  }

  /** The seats that you hold: none, one or both. */
  get sides(): Side[] {
    return SIDES.filter((side) => this.state.players[side]?.id === this.#owner.playerId());
  }

  get isMyTurn(): boolean {
    return this.sides.some((side) => side === this.state.turn);
  }

  /** Resolves with true when a step is yours to play, or with false when the match has ended. */
  async myTurn(): Promise<boolean> {
    const { status } = await this.until((state) => this.isMyTurn || state.status === 'finished');
    return status !== 'finished';
  }

  /**
   * Plays one step, or several of one turn, and resolves with a state that holds them. `seq` is
   * that of the state in which they were chosen, if that may not be the newest.
   */
  async move(move: string | string[], { seq = this.state.seq } = {}): Promise<State> {
    const before = this.state;
    const steps = typeof move === 'string' ? [move] : move;
    const nonce = steps.some(isRoll) ? randomHex() : undefined;
    const fields = typeof move === 'string' ? { step: move } : { steps };
    try {
      await this.#requests.ask({ type: 'move', match: this.id, seq, ...fields, nonce });
      // A roll known only from the history may be another device's, with another nonce.
      if (nonce && seq === before.seq) this.witness.nonces[before.ply] = nonce;
    } catch (error) {
      const unsure = seq === before.seq && mayBeEcho(error, 'stale', 'finished');
      if (!unsure || !(await this.#werePlayed(steps, before))) throw error;
    }
    return this.until((state) => state.seq > seq);
  }

  /** The combined moves that are open. Play one with `move(route.steps, {seq})`. */
  async routes(): Promise<{ routes: Route[]; seq: number }> {
    const query: Query = { type: 'routes', match: this.id };
    const { routes, seq } = await this.#requests.ask<'routes' | 'seq'>(query);
    return { routes, seq };
  }

  /** A good step, on your turn against a bot. */
  async hint(): Promise<{ step: string; seq: number }> {
    const { step, seq } = await this.#requests.ask<'step' | 'seq'>({
      type: 'hint',
      match: this.id,
    });
    return { step, seq };
  }

  /** The steps from a ply on. `sides` has a `w` or a `b` for each. */
  async history(since = 0): Promise<{ steps: string[]; sides: string; seq: number }> {
    const query: Query = { type: 'history', match: this.id, since };
    const { steps, sides, seq } = await this.#requests.ask<'steps' | 'sides' | 'seq'>(query);
    return { steps, sides, seq };
  }

  resign(): Promise<State> {
    const opponent = this.sides.length === 1 && SIDES.find((side) => !this.sides.includes(side));
    return this.#finish({ type: 'resign', match: this.id }, ({ result }) => {
      if (result?.reason === 'aborted') return true;
      return result?.reason === 'resigned' && (!opponent || result.winner === opponent);
    });
  }

  abort(): Promise<State> {
    const query: Query = { type: 'abort', match: this.id };
    return this.#finish(query, ({ result }) => result?.reason === 'aborted');
  }

  /** Ends a match whose opponent has left, once `claimIn()` is 0. */
  claim(outcome: 'win' | 'draw'): Promise<State> {
    return this.#finish({ type: 'claim', match: this.id, outcome }, ({ result }) => {
      const lost = result?.winner && !this.sides.includes(result.winner);
      return result?.reason === 'abandoned' && result.outcome === outcome && !lost;
    });
  }

  /** `rematch` is the new match's id, where the opponent had asked for one too. */
  async offer(kind: OfferKind): Promise<{ offer?: number; rematch?: string }> {
    const { offer, match } = await this.#requests.ask({ type: 'offer', match: this.id, kind });
    return { offer, rematch: match };
  }

  /** Accepts the offer with this id, and no other. A rematch is yours to `watch`. */
  async accept(offer: number): Promise<{ rematch?: string }> {
    const before = this.state;
    try {
      const { match } = await this.#requests.ask({ type: 'accept', match: this.id, offer });
      return { rematch: match };
    } catch (error) {
      if (!mayBeEcho(error, 'unknown_offer', 'finished')) throw error;
      const kind = before.offers?.find(({ id }) => id === offer)?.kind;
      const after = await this.refresh();
      if (!kind || !wasGranted(kind, before, after)) throw error;
      return { rematch: kind === 'rematch' ? after.rematch : undefined };
    }
  }

  /** Declines the opponent's offer, or withdraws your own. */
  async decline(offer: number): Promise<void> {
    try {
      await this.#requests.ask({ type: 'decline', match: this.id, offer });
    } catch (error) {
      if (!mayBeEcho(error, 'unknown_offer')) throw error;
    }
  }

  /** Says a line in your room, and gives its `n`. */
  async say(text: string): Promise<number> {
    return (await this.#requests.ask<'line'>({ type: 'chat', match: this.id, text })).line;
  }

  async mute(muted = true): Promise<void> {
    await this.#requests.ask({ type: 'mute', match: this.id, muted });
  }

  /** Stops the match's messages for good. Your seat stays yours, but you are not present. */
  async unwatch(): Promise<void> {
    this.#owner.forget();
    await this.#requests.ask({ type: 'unwatch', match: this.id });
  }

  /** @internal Subscribes by `watch` or `join`, and resolves with the state that follows. */
  async refresh(type: 'watch' | 'join' = 'watch'): Promise<State> {
    const before = this.state;
    this.#refreshes += 1;
    try {
      await this.#requests.ask({ type, match: this.id });
      const isSettled = (): boolean => type === 'watch' || this.sides.length > 0;
      return await this.until((state) => state !== before && isSettled());
    } finally {
      this.#refreshes -= 1;
    }
  }

  /** @internal */
  get isRefreshing(): boolean {
    return this.#refreshes > 0;
  }

  async #werePlayed(steps: string[], before: State): Promise<boolean> {
    const played = await this.history(before.ply).catch(() => undefined);
    const mover = this.sides.find((side) => side === before.turn)?.[0];
    return steps.every((step, index) => {
      const found = played?.steps[index];
      if (found === undefined || played?.sides[index] !== mover) return false;
      return isRoll(step) ? isOutcome(found) : found === plain(step);
    });
  }

  /** Sends a request that ends the match. `endedSo` knows a result that it would have caused. */
  async #finish(query: Query, endedSo: (state: State) => boolean): Promise<State> {
    try {
      await this.#requests.ask(query);
    } catch (error) {
      if (!mayBeEcho(error, 'finished') || !endedSo(await this.finished())) throw error;
    }
    return this.finished();
  }
}

function plain(step: string): string {
  return step.replace(/\s/g, '').toLowerCase();
}

function isRoll(step: string): boolean {
  return plain(step) === 'roll';
}

function wasGranted(kind: OfferKind, before: State, after: State): boolean {
  if (kind === 'draw') return after.result?.reason === 'agreed';
  if (kind === 'rematch') return after.rematch !== undefined;
  // Only a takeback moves `seq` further ahead of `ply`.
  return after.seq - after.ply > before.seq - before.ply;
}
