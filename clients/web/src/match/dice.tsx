import type { Dice, GameEvent } from '@ludus/client';
import type { JSX } from 'preact';
import { text } from '../text/index.js';

/** The pips of each face, as cells of a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface ThrowProps {
  dice: Dice;
  /** The latest events, whose last roll is shown. */
  events: GameEvent[];
  /** The distances not yet played. */
  left: number[];
}

/** The latest roll. Each new one tumbles in, and a die fades once it is played. */
export function Throw({ dice, events, left }: ThrowProps): JSX.Element | null {
  const roll = events.findLast(({ kind }) => kind === 'rolled');
  const values = roll?.dice ?? left;
  const [total] = values;
  if (total === undefined) return null;
  const unplayed = [...left];
  const takeUnplayed = (value: number): boolean =>
    unplayed.includes(value) && unplayed.splice(unplayed.indexOf(value), 1).length > 0;
  // A total that the dice cannot add up to is what all blanks count as.
  const marked = total > dice.count ? 0 : total;
  return (
    <div
      key={roll?.ply}
      class={left.length > 0 ? 'throw' : 'throw over'}
      role="img"
      aria-label={text.dice.thrown({ dice: values, left, count: left.length })}
    >
      {dice.faces === 2
        ? Array.from({ length: dice.count }, (_, die) => (
            <Pyramid key={die} marked={die < marked} />
          ))
        : values.map((value, die) => <Cube key={die} value={value} spent={!takeUnplayed(value)} />)}
      {dice.faces === 2 && <b>{total}</b>}
    </div>
  );
}

/** A bone die, with the ring-and-dot pips of Roman ones. */
function Cube({ value, spent }: { value: number; spent: boolean }): JSX.Element {
  return (
    <svg class={spent ? 'die cube spent' : 'die cube'} viewBox="0 0 60 60">
      <rect x="2" y="2" width="56" height="56" rx="10" />
      {PIPS[value - 1]?.map((cell) => (
        <g
          key={cell}
          transform={`translate(${15 + 15 * (cell % 3)} ${15 + 15 * Math.floor(cell / 3)})`}
        >
          <circle class="halo" r="6" />
          <circle r="3.6" />
        </g>
      ))}
    </svg>
  );
}

/** A four-cornered die from Ur, seen from above. It counts when a marked corner is up. */
function Pyramid({ marked }: { marked: boolean }): JSX.Element {
  return (
    <svg class="die pyramid" viewBox="0 0 60 60">
      <path d="M30 4 2 54l28-17z" fill="#46587f" />
      <path d="M30 4l28 50-28-17z" fill="#26345a" />
      <path d="M2 54h56L30 37z" fill="#141c36" />
      <path class="edge" d="M30 4 2 54h56z" />
      {marked && <circle cx="30" cy="37" r="9" fill="#fff6dd" />}
    </svg>
  );
}
