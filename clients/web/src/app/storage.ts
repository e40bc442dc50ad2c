// What this browser remembers. Where storage is withheld, the page works and forgets.

import { IS_EXHIBIT, ROOT } from './routes.js';

const FORMAT = 1;

const inMemory = new Map<string, string>();

function storage(): Pick<Storage, 'getItem' | 'setItem'> {
  if (!IS_EXHIBIT) return localStorage;
  return {
    getItem: (key) => inMemory.get(key) ?? null,
    setItem: (key, value) => void inMemory.set(key, value),
  };
}

/** Servers under two sub-paths of one host share a storage, so the path is in the key. */
function keyOf(name: string): string {
  return `ludus:${FORMAT}:${ROOT.pathname}:${name}`;
}

export function recall(name: string): unknown {
  try {
    return JSON.parse(storage().getItem(keyOf(name)) ?? 'null');
  } catch {
    return null;
  }
}

/** Says whether the value was kept. */
export function remember(name: string, value: unknown): boolean {
  try {
    storage().setItem(keyOf(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** A list of ids or the like, newest first, from which the oldest drop out. */
export class RecentList {
  constructor(
    private readonly name: string,
    private readonly most = 50,
  ) {}

  get items(): string[] {
    const stored = recall(this.name);
    return Array.isArray(stored) ? stored.map(String) : [];
  }

  add(item: string): void {
    remember(this.name, [item, ...this.items.filter((each) => each !== item)].slice(0, this.most));
  }

  remove(isGone: (item: string) => boolean): void {
    remember(
      this.name,
      this.items.filter((item) => !isGone(item)),
    );
  }
}

/** Hears another tab change what is kept under this name. */
export function onChangeElsewhere(name: string, listener: (value: unknown) => void): void {
  if (IS_EXHIBIT) return;
  addEventListener('storage', ({ key }) => key === keyOf(name) && listener(recall(name)));
}
