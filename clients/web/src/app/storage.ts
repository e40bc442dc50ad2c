// What this browser remembers. Where storage is withheld, the page works and forgets.

import { ROOT } from './routes.js';

const FORMAT = 1;

/** Servers under two sub-paths of one host share a storage, so the path is in the key. */
function keyOf(name: string): string {
  return `ludus:${FORMAT}:${ROOT.pathname}:${name}`;
}

export function recall(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)) ?? 'null');
  } catch {
    return null;
  }
}

/** Says whether the value was kept. */
export function remember(name: string, value: unknown): boolean {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
