// The board and its events in words, for screen readers and the line under the prompt.

import type { Board, GameEvent, Position, Side } from '@ludus/client';
import { opponent, SIDES } from '../sides.js';
import { pick, text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { handOf, offOf, type Scene, type Spot } from './scene.js';
import { countsOf, gestureOf, nameOf } from './steps.js';

export function describeSpot(scene: Scene, position: Position, viewer: Side, spot: Spot): string {
  const { board } = scene;
  const tray = scene.trays.find((each) => each.spot === spot);
  if (tray) {
    const count = countsOf(position, tray.side).get(spot) ?? 0;
    const hit = tray.kind === 'hand' ? position[tray.side].hit : 0;
    return text.board.tray({
      side: tray.side,
      tray: phrase.trayName(tray.kind, !!board.tracks),
      count,
      hit,
    });
  }
  const other = opponent(viewer);
  const name =
    nameOf(board, viewer, spot) ??
    text.board.theirs({ side: other, place: nameOf(board, other, spot) ?? spot });
  const holder = SIDES.find((side) => position[side].places[spot]);
  const content = holder
    ? text.board.pieces({
        side: holder,
        count: position[holder].places[spot] ?? 0,
        mark: position[holder].marks?.[spot],
      })
    : text.board.empty;
  const rosette = board.places.find(({ id }) => id === spot)?.mark === 'rosette';
  return [name, ...(rosette ? [text.board.rosette] : []), content].join(', ');
}

export function describePosition(board: Board, position: Position): string {
  const placesOf = (side: Side): string[] =>
    Object.entries(position[side].places).map(([id, count]) =>
      text.board.stack({
        place: nameOf(board, side, id) ?? id,
        count,
        mark: position[side].marks?.[id],
      }),
    );
  return SIDES.map((side) => phrase.standing(side, placesOf(side))).join(' ');
}

/** A step of `side`'s as something to do. */
export function describeStep(board: Board, side: Side, step: string): string {
  const gesture = gestureOf(board, side, step);
  if (!gesture) return step;
  const [from = '', to = ''] = [gesture.from ?? '', gesture.to].map((at) =>
    nameOf(board, side, at),
  );
  if (!gesture.from) return (step.startsWith('x') ? text.doing.take : text.doing.place)({ to });
  if (gesture.from === handOf(side)) return text.doing.enter({ to });
  return gesture.to === offOf(side) ? text.doing.bearOff({ from }) : text.doing.move({ from, to });
}

/** Whether it befell a piece other than the one that moved. */
export function isFate({ kind }: GameEvent): boolean {
  return ['hit', 'captured', 'bound', 'freed'].includes(kind);
}

/** Each event by itself, except that pieces with one fate are told together. */
function inSentences(events: GameEvent[]): [GameEvent, ...GameEvent[]][] {
  const groups: [GameEvent, ...GameEvent[]][] = [];
  for (const event of events) {
    const group = groups.at(-1);
    if (isFate(event) && group?.[0].kind === event.kind && group[0].side === event.side) {
      group.push(event);
    } else groups.push([event]);
  }
  return groups;
}

/**
 * Places are named as the mover names them, but the reader's lost pieces as the reader does.
 * Kinds that are new to us say nothing.
 */
export function narrate(
  board: Board,
  events: GameEvent[],
  names: Record<Side, string>,
  own?: Side,
): string {
  const sentences = inSentences(events).map((group) => tell(board, group, names, own));
  return sentences.filter(Boolean).join(' ');
}

function tell(
  board: Board,
  group: [GameEvent, ...GameEvent[]],
  names: Record<Side, string>,
  own?: Side,
): string | undefined {
  const { kind, side, from = '', to = '', via = [], dice = [], cause = 'unknown' } = group[0];
  const words = text.events;
  const mover = { you: side === own, name: names[side] };
  const move = {
    ...mover,
    from: nameOf(board, side, from) ?? from,
    to: nameOf(board, side, to) ?? to,
  };
  const places = group
    .map((event) => event.at ?? event.from ?? '')
    .map((at) => nameOf(board, own ?? side, at) ?? at);
  switch (kind) {
    case 'placed':
      return board.tracks ? words.entered(move) : words.placed(move);
    case 'moved':
      return via.length > 0
        ? words.leapt({ ...move, via, count: via.length + 1 })
        : words.moved(move);
    case 'borne_off':
      return words.borneOff(move);
    case 'captured':
    case 'hit':
    case 'bound':
    case 'freed':
      return words[kind]({ ...mover, places, count: places.length, yours: own === opponent(side) });
    case 'rolled':
      return words.rolled({ ...mover, dice });
    case 'again':
      return (pick(words.again, cause) ?? words.again.unknown)(mover);
    case 'passed':
      return (pick(words.passed, cause) ?? words.passed.unknown)({
        ...mover,
        dice,
        count: dice[0] ?? 0,
      });
  }
}
