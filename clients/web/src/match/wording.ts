// A match's state in words.

import type { GameEvent, Match, Result, Side, State, TimeControl } from '@ludus/client';
import { opponent } from '../sides.js';
import { text, type Who } from '../text/index.js';

export type Names = Record<Side, string>;

/** One player at both seats is known by colour. */
export function namesOf({
  white,
  black,
}: Record<Side, { id: string; name: string } | null>): Names {
  if (white && white.id === black?.id) return text.sides;
  return { white: white?.name ?? text.match.freeSeat, black: black?.name ?? text.match.freeSeat };
}

/** The viewer's side, unless they hold both seats or neither. */
export function ownSide({ sides }: Match): Side | undefined {
  return sides.length === 1 ? sides[0] : undefined;
}

export function verdictOf({ outcome, winner }: Result, names: Names, own?: Side): string {
  if (!winner) return outcome === 'draw' ? text.result.draw : text.result.void;
  return winner === own ? text.result.youWin : text.result.wins(names[winner]);
}

export function reasonOf({ winner, reason }: Result, names: Names, own?: Side): string {
  const who = (side: Side): Who => (side === own ? undefined : names[side]);
  return text.result.reason(reason, winner ? [who(winner), who(opponent(winner))] : undefined);
}

/** Whose turn it is, or how the match ended. */
export function headlineOf(match: Match, state: State): string {
  const names = namesOf(state.players);
  const own = ownSide(match);
  if (state.result) return verdictOf(state.result, names, own);
  if (!state.turn) return match.sides.length > 0 ? text.invite.waiting : text.invite.invited;
  return state.turn === own ? text.match.yourTurn : text.match.turnOf(names[state.turn]);
}

/** The latest step's events, after any roll that was lost just before it. */
export function latestEvents(recent: GameEvent[]): GameEvent[] {
  const lost = recent.findLast(({ kind }) => kind === 'passed')?.ply;
  return recent.filter(
    ({ ply, kind }) => ply === recent.at(-1)?.ply || (ply === lost && kind === 'passed'),
  );
}

/** A match's clock, and whether it is rated. */
export function termsOf(clock: TimeControl | undefined, rated: boolean | undefined): string[] {
  return rated ? [text.clock(clock), text.ratings.rated] : [text.clock(clock)];
}
