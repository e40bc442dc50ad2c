// Figures, times and the like, as the reader writes them.

import type {
  GameEntry,
  Result,
  Side,
  Strength,
  TimeControl,
  Tournament,
  Verdict,
} from '@ludus/client';
import { language, list, locales, text } from './index.js';

const twoDigits = (number: number): string => String(number).padStart(2, '0');

function tenths(number: number): string {
  return number.toLocaleString(locales, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

export const any = (items: string[]): string => list(items, 'disjunction');

/**
 * A clause as a sentence. A place's name, such as `d7` or `c`, keeps its case. Given the `values`
 * that were filled in, a first word of one letter can be told from one.
 */
export function sentence(clause: string, values?: string[]): string {
  const hasNoPlaceFirst = values?.every((value) => !clause.startsWith(`${value} `));
  const translated = hasNoPlaceFirst ? /^\p{Ll}(?!\d)/u : /^\p{Ll}(?=[\p{L}’])/u;
  const start = language.tag === 'en' ? /^[a-z](?=[a-z']|\s(?!is ))/ : translated;
  const capital = clause.replace(start, (letter) => letter.toUpperCase());
  return /[.!?]$/.test(capital) ? capital : `${capital}.`;
}

export function clock(control: TimeControl | undefined): string {
  const words = text.clock;
  if (!control) return words.none;
  if ('days' in control) return words.days({ count: control.days });
  const { initial_ms: initial, increment_ms: increment } = control;
  const start =
    initial % 60_000 === 0
      ? words.minutes({ minutes: initial / 60_000 })
      : words.seconds({ seconds: initial / 1000 });
  return increment ? words.increment({ start, seconds: increment / 1000 }) : start;
}

export function time(ms: number, withTenths = false): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return text.time({ days: Math.floor(hours / 24), hours: hours % 24 });
  if (hours > 0) return `${hours}:${twoDigits(minutes % 60)}:${twoDigits(seconds % 60)}`;
  return `${minutes}:${twoDigits(seconds % 60)}${withTenths ? `.${Math.floor(ms / 100) % 10}` : ''}`;
}

/** Where `Intl` has no names of months and days, dates are in figures. */
const hasCalendar = (): boolean => Intl.DateTimeFormat.supportedLocalesOf(language.tag).length > 0;

export function date(ms: number): string {
  return new Date(ms).toLocaleDateString(locales, {
    dateStyle: hasCalendar() ? 'medium' : 'short',
  });
}

export function when(ms: number): string {
  const day = hasCalendar()
    ? ({ weekday: 'short', month: 'short' } as const)
    : ({ month: 'numeric' } as const);
  return new Date(ms).toLocaleString(locales, {
    ...day,
    day: 'numeric',
    hour: 'numeric',
    minute: 'numeric',
  });
}

export function gameFacts({ kind, minutes, complexity }: GameEntry): string {
  const { kinds, easy, medium, deep } = text.gameFacts;
  return [
    kinds[kind],
    text.clock.minutes({ minutes }),
    [easy, medium][complexity - 1] ?? deep,
  ].join(' · ');
}

export function ruleSet(game: string, parameters: string[]): string {
  const sizes = parameters.map((each) =>
    /^\d+$/.test(each) ? text.ruleSet.pieces({ count: Number(each) }) : each.replace('x', '×'),
  );
  return sizes.length > 0 ? text.ruleSet.sized({ game, sizes: sizes.join(', ') }) : game;
}

export function level(number: number): string {
  return Object.values(text.terms.levels)[number - 1] ?? '';
}

export function levels(): string[] {
  return Object.values(text.terms.levels).map((word, index) => `${index + 1} · ${word}`);
}

export function trayName(kind: 'hand' | 'off', race: boolean): string {
  const { start, home, hand, off } = text.board.trays;
  return (race ? { hand: start, off: home } : { hand, off })[kind];
}

export function way(places: string[]): string {
  return text.match.way({ places, count: places.length });
}

export function standing(side: Side, places: string[]): string {
  return text.board.standing({ side, places, count: places.length });
}

/** How often one value came up for each side, and how often fair dice would give it. */
export interface Tally {
  value: number;
  seen: Record<Side, number>;
  expected: Record<Side, number>;
}

export function tally({ value, seen, expected }: Tally): string {
  const due = { dueWhite: tenths(expected.white), dueBlack: tenths(expected.black) };
  return text.dice.tally({ value, seenWhite: seen.white, seenBlack: seen.black, ...due });
}

export function rating({ rating: figure, provisional }: Strength): string {
  return `${Math.round(figure)}${provisional ? '?' : ''}`;
}

export function change(amount: number): string {
  return `${Math.round(amount) < 0 ? '−' : '+'}${Math.abs(Math.round(amount))}`;
}

export function graph(values: number[]): string {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return text.ratings.graph({ first: values[0], last: values.at(-1), least, most });
}

export function points(number: number): string {
  const whole = Math.floor(number);
  return whole === number ? String(whole) : `${whole || ''}½`;
}

/** Half a point counts as one. */
export function pointsOf(number: number): { points: string; count: number } {
  return { points: points(number), count: Math.ceil(number) };
}

export const inPoints = (number: number): string => text.club.inPoints(pointsOf(number));

export function score({ outcome, winner }: Result): string {
  if (winner) return winner === 'white' ? '1–0' : '0–1';
  return outcome === 'draw' ? '½–½' : text.club.calledOff;
}

export function verdicts(white: string, black: string): [Verdict, string][] {
  return [
    ['white', text.result.wins({ name: white })],
    ['black', text.result.wins({ name: black })],
    ['draw', text.club.aDraw],
    ['none', text.result.void],
  ];
}

export function length({ minutes, rounds = 0 }: Tournament): string {
  return minutes
    ? text.tournament.arena({ count: minutes })
    : text.tournament.swiss({ count: rounds });
}

export const SIGNS = { inaccuracy: '?!', mistake: '?', blunder: '??' };

/** A difference of expected scores, in points of winning chance. */
export const hundredths = (value: number): string => tenths(Math.abs(value) * 100);

export function chances(forWhite: number, exact: boolean): string {
  return text.review.chances({ forWhite, forBlack: 1 - forWhite, exact });
}

/** What luck and skill gave to white. */
export function balance(luck: number, skill: number): string {
  const favour = (toWhite: number): { side: Side | undefined; points: string } => {
    const side = toWhite > 0 ? 'white' : 'black';
    return {
      side: hundredths(toWhite) === hundredths(0) ? undefined : side,
      points: hundredths(toWhite),
    };
  };
  return `${text.review.luck(favour(luck))} ${text.review.skill(favour(skill))}`;
}
