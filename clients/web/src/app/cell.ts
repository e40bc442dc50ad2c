import { useLayoutEffect, useState } from 'preact/hooks';

/** A value outside the components, which they follow with `useCell`. */
export class Cell<Value> {
  readonly #listeners = new Set<(value: Value) => void>();
  #value: Value;

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set(value: Value): void {
    this.#value = value;
    for (const listener of [...this.#listeners]) listener(value);
  }

  /** Calls `listener` now and after each change, until the returned function is called. */
  follow(listener: (value: Value) => void): () => void {
    this.#listeners.add(listener);
    listener(this.#value);
    return () => void this.#listeners.delete(listener);
  }
}

export function useCell<Value>(cell: Cell<Value>): Value {
  const [value, setValue] = useState(cell.value);
  useLayoutEffect(() => cell.follow(setValue), [cell]);
  return value;
}

/** Whether a media query holds. */
export function mediaCell(query: string): Cell<boolean> {
  const media = matchMedia(query);
  const cell = new Cell(media.matches);
  media.addEventListener('change', () => cell.set(media.matches));
  return cell;
}
