import type { Api } from './api.js';
import { checkDice, isOutcome, type DiceCheck, type DiceWitness } from './dice.js';
import { Emitter } from './emitter.js';
import { LudusError } from './error.js';
import type {
  Chat,
  ChatDeleted,
  ChatLine,
  GameEvent,
  Muted,
  Side,
  Spectators,
  State,
} from './protocol.js';
import { Waiters } from './waiters.js';

export interface MatchEvents {
  /** A newer state, or the same one with its times brought up to date. */
  state: State;
  /** What the steps since the last state did, as far as `recent` reaches back. */
  events: GameEvent[];
  /** Once, with the state that has the result. */
  finished: State;
  /** Each line, once. */
  chat: ChatLine;
  /** The `n` of each line that a moderator has taken out of `chat`. */
  deleted: number[];
  spectators: number;
  muted: boolean;
  /** The automatic check of a finished match's dice. */
  dice: DiceCheck;
  /** That check could not fetch the record. It is tried again on reconnecting. */
  error: LudusError;
  /** No more will come: the match was unwatched or has expired, or the client has closed. */
  closed: LudusError;
}

export type MatchMessage = State | Chat | ChatDeleted | Spectators | Muted;

const CHAT_LINES_KEPT = 500;

/** What is known of a watched match: the half of `Match` that listens. */
export class MatchFeed extends Emitter<MatchEvents> {
  /** Pass it to `checkDice` with a record, to check that record against what was seen here. */
  readonly witness: DiceWitness = { commits: [], nonces: {}, rolls: {} };
  readonly #api: Api;
  readonly #waiters = new Waiters();
  #state: State | undefined;
  #receivedAt = 0;
  #chat: readonly ChatLine[] = [];
  #spectators = 0;
  #muted = false;
  #diceCheck: Promise<DiceCheck> | undefined;

  /** @internal */
  constructor(
    readonly id: string,
    api: Api,
  ) {
    super();
    this.#api = api;
  }

  /** The newest state. A match is handed out only once it has one. */
  get state(): State {
    return this.#state as State;
  }

  /** The latest lines that you may read, oldest first. */
  get chat(): readonly ChatLine[] {
    return this.#chat;
  }

  get spectators(): number {
    return this.#spectators;
  }

  /** Whether you have muted your opponent. */
  get muted(): boolean {
    return this.#muted;
  }

  /** Resolves with the newest state as soon as it fits, which may be now. */
  until(fits: (state: State) => boolean): Promise<State> {
    return this.#waiters.until(() => (this.#state && fits(this.#state) ? this.#state : undefined));
  }

  finished(): Promise<State> {
    return this.until((state) => state.status === 'finished');
  }

  /** A side's milliseconds as of now, or undefined in an untimed match. */
  timeLeft(side: Side): number | undefined {
    const { clock } = this.state;
    if (!clock) return undefined;
    const left = clock[`${side}_ms`];
    return clock.running === side ? this.#countDown(left) : left;
  }

  /** The milliseconds left for a first turn, while that timer runs. */
  abortIn(): number | undefined {
    const { abort_in_ms } = this.state;
    return abort_in_ms === undefined ? undefined : this.#countDown(abort_in_ms);
  }

  /** The milliseconds until `state.claim.by` may claim, while the opponent is away. */
  claimIn(): number | undefined {
    const { claim } = this.state;
    return claim && this.#countDown(claim.in_ms);
  }

  /** Waits for the end, and gives the same result as the `dice` event. */
  async checkDice(): Promise<DiceCheck> {
    await this.finished();
    return (this.#diceCheck ??= this.#runDiceCheck());
  }

  /** @internal */
  receive(message: MatchMessage): void {
    if (message.type === 'state') this.#receiveState(message);
    else if (message.type === 'chat') this.#receiveChat(message.lines);
    else if (message.type === 'chat_deleted') this.#deleteChat(message.lines);
    else if (message.type === 'spectators') this.#setSpectators(message.count);
    else this.#setMuted(message.muted);
  }

  /** @internal A new socket hears of spectators and muting only if there is any. */
  forgetSocket(): void {
    this.#setSpectators(0);
    this.#setMuted(false);
  }

  /** @internal */
  end(error: LudusError): void {
    this.#waiters.fail(error);
    this.emit('closed', error);
  }

  #countDown(ms: number): number {
    return Math.max(0, ms - (performance.now() - this.#receivedAt));
  }

  #receiveState(state: State): void {
    const before = this.#state;
    if (before && state.rev < before.rev) return;
    this.#state = state;
    this.#receivedAt = performance.now();
    this.#witnessDice(state);
    this.#waiters.changed();
    this.emit('state', state);
    const events = before ? state.recent.filter((event) => event.ply > before.ply) : [];
    if (events.length > 0) this.emit('events', events);
    if (state.status !== 'finished') return;
    if (before?.status !== 'finished') this.emit('finished', state);
    if (state.dice && !this.#diceCheck) {
      this.#diceCheck = this.#runDiceCheck();
      this.#diceCheck.catch((error: LudusError) => this.emit('error', error));
    }
  }

  #witnessDice({ dice, last, ply }: State): void {
    if (!dice) return;
    const { commits, rolls } = this.witness;
    if (!commits.includes(dice.commit)) commits.push(dice.commit);
    // No takeback crosses a roll, so the first outcome shown for a step must stand.
    if (last !== null && isOutcome(last)) rolls[ply - 1] ??= last;
  }

  async #runDiceCheck(): Promise<DiceCheck> {
    try {
      const [record, rules] = await Promise.all([
        this.#api.match(this.id),
        this.#api.ruleSet(this.state.rules),
      ]);
      const check = checkDice(record, rules, this.witness);
      this.emit('dice', check);
      return check;
    } catch (error) {
      this.#diceCheck = undefined;
      if (error instanceof LudusError) throw error;
      throw new LudusError('bad_response', `the match's record is malformed: ${String(error)}`);
    }
  }

  #receiveChat(lines: ChatLine[]): void {
    const known = new Set(this.#chat.map((line) => line.n));
    const fresh = lines.filter((line) => !known.has(line.n));
    this.#chat = [...this.#chat, ...fresh].sort((a, b) => a.n - b.n).slice(-CHAT_LINES_KEPT);
    for (const line of fresh) this.emit('chat', line);
  }

  #deleteChat(lines: number[]): void {
    this.#chat = this.#chat.filter(({ n }) => !lines.includes(n));
    this.emit('deleted', lines);
  }

  #setSpectators(count: number): void {
    if (count === this.#spectators) return;
    this.#spectators = count;
    this.emit('spectators', count);
  }

  #setMuted(muted: boolean): void {
    if (muted === this.#muted) return;
    this.#muted = muted;
    this.emit('muted', muted);
  }
}
