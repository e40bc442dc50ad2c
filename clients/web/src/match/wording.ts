// A match's state in words.

import type {
  GameEvent,
  Match,
  MatchSummary,
  Result,
  Side,
  State,
  TimeControl,
} from '@ludus/client';
import { lastTurn } from '../board/steps.js';
import { opponent } from '../sides.js';
import { pick, text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import type { Stage } from './draft.js';

export type Names = Record<Side, string>;

interface Named {
  id: string;
  name: string;
  bot?: number;
}

/** No player can take this name. */
const DELETED = 'Deleted player';

/** The server names its bots and the deleted in English. */
export function nameOf(seat: Named | null): string {
  if (seat?.bot) return text.match.botName({ level: seat.bot });
  return seat?.name === DELETED ? text.match.deleted : (seat?.name ?? text.match.freeSeat);
}

/** One player at both seats is known by colour. */
export function namesOf({ white, black }: Record<Side, Named | null>): Names {
  if (white && white.id === black?.id) return text.sides;
  return { white: nameOf(white), black: nameOf(black) };
}

/** The viewer's side, unless they hold both seats or neither. */
export function ownSide({ sides }: Match): Side | undefined {
  return sides.length === 1 ? sides[0] : undefined;
}

export function verdictOf({ outcome, winner }: Result, names: Names, own?: Side): string {
  if (!winner) return outcome === 'draw' ? text.result.draw : text.result.void;
  return winner === own ? text.result.youWin : text.result.wins({ name: names[winner] });
}

export function reasonOf({ winner, reason }: Result, names: Names, own?: Side): string {
  const { ofWinner, ofLoser, reasons } = text.result;
  const who = (side: Side): { you: boolean; name: string } => ({
    you: side === own,
    name: names[side],
  });
  const personal =
    winner &&
    (pick(ofWinner, reason)?.(who(winner)) ?? pick(ofLoser, reason)?.(who(opponent(winner))));
  return personal ?? pick(reasons, reason) ?? '';
}

/** Whose turn it is, or how the match ended. */
export function headlineOf(match: Match, state: State): string {
  const names = namesOf(state.players);
  const own = ownSide(match);
  if (state.result) return verdictOf(state.result, names, own);
  if (!state.turn) return match.sides.length > 0 ? text.invite.waiting : text.invite.invited;
  return state.turn === own ? text.match.yourTurn : text.match.turnOf({ name: names[state.turn] });
}

/** How the game is about to stop, and who would win by it. */
export function warningOf(match: Match, { outlook, players }: State): string | undefined {
  if (!outlook) return undefined;
  const verdict = foreseenOf(match, outlook.winner, namesOf(players));
  const { moves_left: left } = outlook;
  return left === undefined
    ? text.outlook.repetition(verdict)
    : text.outlook.count({ ...verdict, count: left });
}

export function foreseenOf(
  match: Match,
  winner: Side | undefined,
  names: Names,
): { outcome: string; name: string } {
  if (!winner) return { outcome: 'draw', name: '' };
  return { outcome: winner === ownSide(match) ? 'you' : 'other', name: names[winner] };
}

export type Task = keyof typeof text.match.yourTask;

/** What `side`, whose turn it is in the match, must do next. */
export function taskOf({ turn, legal, position }: Stage, side: Side): Task {
  if (turn !== side) return 'confirm';
  if (position.action !== 'move') return position.action;
  if (position[side].hit > 0) return 'reenter';
  const removals = legal.filter((step) => step.startsWith('x')).length;
  if (removals > 0) return removals === legal.length ? 'remove' : 'moveOrRemove';
  const entering = legal.filter((step) => step.startsWith('0-')).length;
  if (entering === 0) return 'move';
  return entering === legal.length ? 'enter' : 'enterOrMove';
}

/**
 * The latest step's events, after any dice that were lost before it. Pieces lost in the last turn
 * that moved any come first, and leave no room for what the board shows anyway.
 */
export function latestEvents(recent: GameEvent[]): GameEvent[] {
  const latest = recent.filter(({ ply }) => ply === recent.at(-1)?.ply);
  const taken = lastTurn(recent).filter(({ kind }) => kind === 'hit' || kind === 'captured');
  if (taken.length > 0) return [...taken, ...latest.filter(({ from, to }) => !from && !to)];
  const passed = recent.findLast(({ kind }) => kind === 'passed');
  return recent.filter((event) => latest.includes(event) || event === passed);
}

/** A match's clock, and whether it is rated or began from a setup, which is never both. */
export function termsOf(
  clock: TimeControl | undefined,
  rated: boolean | undefined,
  from?: string,
): string[] {
  if (from) return [phrase.clock(clock), text.match.fromSetup];
  return rated ? [phrase.clock(clock), text.ratings.rated] : [phrase.clock(clock)];
}

/** Whether it is, or is to be, played between two people. */
export function isWithOthers({
  players: { white, black },
}: Pick<MatchSummary, 'players'>): boolean {
  return white?.id !== black?.id && !white?.bot && !black?.bot;
}
