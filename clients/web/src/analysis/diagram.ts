// A position as a flat drawing, for a worksheet or a book. It is only paths and words, so that any
// program opens it, and it reads in black and white.

import type { Board, Frame, Place, Side } from '@ludus/client';
import { describePosition } from '../board/describe.js';
import { insigniaPath } from '../board/insignia.js';
import { boxAround, grown, layOut, UNIT } from '../board/scene.js';
import type { Box, Point, Scene } from '../board/scene.js';
import { circlePath, labelsOf, linesOf } from '../board/surface.js';
import { SIDES } from '../sides.js';
import { text } from '../text/index.js';
import * as wording from './wording.js';

export type Shape =
  | { path: string; fill?: string; stroke?: number }
  /** Centred on `at`. */
  | { words: string; at: Point; size: number; fill: string };

export interface Diagram {
  frame: Box;
  /** The picture in words. */
  title: string;
  shapes: Shape[];
}

export const INK = '#2b1f16';
const PAPER = '#ffffff';
const STONE = '#f3e7cc';
const RED = '#b0402b';
const PIECES: Record<Side, { fill: string; ink: string }> = {
  white: { fill: PAPER, ink: INK },
  black: { fill: '#14244d', ink: PAPER },
};
/** The picture's width, in heights of the caption's letters. */
const CAPTION_LETTERS = 24;

function boxPath({ x, y, width, height }: Box): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

function rosettePath({ x, y }: Point): string {
  const tip = (sixteenth: number, reach: number): string => {
    const angle = (sixteenth * Math.PI) / 8;
    return `${(x + reach * Math.cos(angle)).toFixed(1)} ${(y + reach * Math.sin(angle)).toFixed(1)}`;
  };
  const petal = (at: number): string =>
    `M${x} ${y}Q${tip(at - 1, 30)} ${tip(at, 42)}Q${tip(at + 1, 30)} ${x} ${y}`;
  return [0, 2, 4, 6, 8, 10, 12, 14].map(petal).join('');
}

function placeShapes(scene: Scene, place: Place): Shape[] {
  const at = scene.project(place);
  const { layout } = scene.board;
  if (layout === 'points') return [{ path: circlePath(at, 9), fill: INK }];
  const square = { path: boxPath(boxAround(at, UNIT)), fill: STONE, stroke: 3 };
  if (place.mark === 'rosette') return [square, { path: rosettePath(at), fill: RED }];
  return place.mark ? [square, { words: place.mark, at, size: 56, fill: RED }] : [square];
}

function pieceShapes(scene: Scene, { position }: Frame, place: Place): Shape[] {
  const side = SIDES.find((each) => position[each].places[place.id]);
  if (!side) return [];
  const at = scene.project(place);
  const count = position[side].places[place.id] ?? 0;
  const { fill, ink } = PIECES[side];
  const piece = { path: circlePath(at, scene.radius * 0.92), fill, stroke: 4 };
  const mark = position[side].marks?.[place.id];
  if (mark) return [piece, { path: insigniaPath(mark, at, scene.radius * 0.85), fill: ink }];
  return count > 1 ? [piece, { words: String(count), at, size: 46, fill: ink }] : [piece];
}

/** The board with its labels, and the pieces of a `frame`. */
export function boardShapes(scene: Scene, frame?: Frame): Shape[] {
  const { places, layout } = scene.board;
  return [
    ...(layout === 'points' ? [{ path: linesOf(scene), stroke: 4 }] : []),
    ...places.flatMap((place) => placeShapes(scene, place)),
    ...places.flatMap((place) => (frame ? pieceShapes(scene, frame, place) : [])),
    ...labelsOf(scene, frame?.turn ?? 'white').map(([words, at]) => {
      return { words, at, size: scene.look === 'inlay' ? 22 : 25, fill: INK };
    }),
  ];
}

/** A colour of a diagram, as a printer without colours should show it. */
export function greyOf(fill: string): string {
  return { [PAPER]: PAPER, [STONE]: PAPER, [RED]: '#777777' }[fill] ?? '#000000';
}

/** A race's places are numbered as the side to move counts them. */
export function diagramOf(board: Board, near: Side, frame: Frame, headline: string): Diagram {
  const scene = layOut(board, { near, upright: false });
  const { position } = frame;
  const reserves = SIDES.map((side) => wording.reserve(side, position[side], !!board.tracks));
  const caption = [
    text.analysis.share.due({
      headline,
      dice: position.dice,
      count: position.dice.length,
    }),
    ...reserves,
  ].filter(Boolean);
  const top = grown(scene.slab, 12);
  const size = Math.min(40, top.width / CAPTION_LETTERS);
  const whole = { ...top, height: top.height + (caption.length * 1.35 + 0.6) * size };
  const shapes: Shape[] = [
    { path: boxPath(whole), fill: PAPER },
    ...boardShapes(scene, frame),
    ...caption.map((words, line) => {
      const at = { x: top.x + top.width / 2, y: top.y + top.height + (line * 1.35 + 0.6) * size };
      return { words, at, size: line === 0 ? size : 0.85 * size, fill: INK };
    }),
  ];
  const title = [describePosition(board, position), ...caption].join(' ');
  return { frame: whole, title, shapes };
}
