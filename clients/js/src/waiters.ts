import type { LudusError } from './error.js';

/** Promises that wait for conditions on something that changes, and that may end. */
export class Waiters {
  readonly #waiting = new Set<() => void>();
  #failure: LudusError | undefined;

  /** Resolves with the first value of `find` other than undefined. */
  until<Value>(find: () => Value | undefined): Promise<Value> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        try {
          const value = find();
          if (value !== undefined) resolve(value);
          else if (this.#failure) reject(this.#failure);
          else return;
        } catch (error) {
          reject(error instanceof Error ? error : new Error(String(error)));
        }
        this.#waiting.delete(check);
      };
      this.#waiting.add(check);
      check();
    });
  }

  changed(): void {
    for (const check of [...this.#waiting]) check();
  }

  /** Rejects every wait, now or later, whose condition does not hold. */
  fail(error: LudusError): void {
    this.#failure ??= error;
    this.changed();
  }
}
