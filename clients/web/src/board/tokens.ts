// Gives each piece an identity that lasts from one position to the next, so that it can be moved.

import type { Board, Position, Side } from '@ludus/client';
import { SIDES } from '../sides.js';
import { handOf, offOf, type Spot } from './scene.js';
import { countsOf } from './steps.js';

export interface Token {
  id: number;
  side: Side;
  spot: Spot;
}

/** A side's spots in the order that it passes them; empty unless the board is a race's. */
export function courseOf({ tracks }: Board, side: Side): Spot[] {
  return tracks ? [handOf(side), ...tracks[side], offOf(side)] : [];
}

/** The tokens of `position`, moving as few of `before` as it can. Later ones lie on top. */
export function followTokens(board: Board, before: Token[], position: Position): Token[] {
  const wanted = { white: countsOf(position, 'white'), black: countsOf(position, 'black') };
  const staying: Token[] = [];
  const leaving: Token[] = [];
  for (const token of before) {
    const room = wanted[token.side].get(token.spot) ?? 0;
    wanted[token.side].set(token.spot, room - 1);
    (room > 0 ? staying : leaving).push(token);
  }
  let nextId = Math.max(0, ...before.map(({ id }) => id)) + 1;
  const arriving = SIDES.flatMap((side) => {
    const course = courseOf(board, side);
    const byCourse = (a: Spot, b: Spot): number => course.indexOf(a) - course.indexOf(b);
    const free = leaving.filter((token) => token.side === side);
    free.sort((a, b) => byCourse(a.spot, b.spot));
    const vacant = [...wanted[side]].flatMap(([spot, room]) =>
      Array<Spot>(Math.max(0, room)).fill(spot),
    );
    return vacant.sort(byCourse).map((spot) => ({ id: free.shift()?.id ?? nextId++, side, spot }));
  });
  return [...staying, ...arriving];
}
