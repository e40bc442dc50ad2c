import type { Side } from '@ludus/client';

export const SIDES: readonly Side[] = ['white', 'black'];

export function opponent(side: Side): Side {
  return side === 'white' ? 'black' : 'white';
}

/** Reads one letter of a history's `sides`. */
export function sideOf(letter: string | undefined): Side {
  return letter === 'w' ? 'white' : 'black';
}
