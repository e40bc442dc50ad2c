export interface HeartbeatOwner {
  ping(): void;
  /** A ping, or the greeting, got no answer in time. */
  dead(): void;
  /** Time jumped: the device slept, the tab was frozen, or someone set the clock. */
  woke(): void;
}

const TICKS_PER_TIMEOUT = 10;
/** A request that has waited this long brings the next ping forward. */
const TICKS_OF_PATIENCE = 2;
const JUMP_MS = 2000;

/**
 * Tells when a socket has died. Only answers count as life, since a link can fail one way. It
 * counts ticks and not time, so that a pause of this program is not blamed on the link.
 */
export class Heartbeat {
  readonly #owner: HeartbeatOwner;
  readonly #tickMs: number;
  readonly #ticksPerPing: number;
  readonly #timer: ReturnType<typeof setInterval>;
  #awaitingAnswer = true;
  #ticksLeft = TICKS_PER_TIMEOUT;
  #wall = Date.now();
  #monotonic = performance.now();

  /** Starts by awaiting the answer to `hello`. */
  constructor(pingMs: number, timeoutMs: number, owner: HeartbeatOwner) {
    this.#owner = owner;
    this.#tickMs = timeoutMs / TICKS_PER_TIMEOUT;
    this.#ticksPerPing = Math.ceil(pingMs / this.#tickMs);
    this.#timer = setInterval(() => this.#tick(), this.#tickMs);
  }

  asked(): void {
    if (!this.#awaitingAnswer) this.#ticksLeft = Math.min(this.#ticksLeft, TICKS_OF_PATIENCE);
  }

  answered(): void {
    this.#awaitingAnswer = false;
    this.#ticksLeft = this.#ticksPerPing;
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #tick(): void {
    if (this.#timeJumped()) this.#owner.woke();
    this.#ticksLeft -= 1;
    if (this.#ticksLeft > 0) return;
    if (this.#awaitingAnswer) {
      this.#owner.dead();
      return;
    }
    this.#awaitingAnswer = true;
    this.#ticksLeft = TICKS_PER_TIMEOUT;
    this.#owner.ping();
  }

  /** On some systems the monotonic clock stops in sleep, and only the wall clock shows the gap. */
  #timeJumped(): boolean {
    const wall = Date.now();
    const monotonic = performance.now();
    const gap = Math.max(Math.abs(wall - this.#wall), monotonic - this.#monotonic);
    this.#wall = wall;
    this.#monotonic = monotonic;
    return gap > this.#tickMs + JUMP_MS;
  }
}
