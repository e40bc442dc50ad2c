// The grammar and the formats that the other words are built with.

import type { Side, TimeControl } from '@ludus/client';

export const language = 'en-GB';
export const sides: Record<Side, string> = { white: 'White', black: 'Black' };
export const levels = ['Gentle', 'Casual', 'Keen', 'Strong', 'Master'];

export const all = (items: (string | number)[]): string =>
  new Intl.ListFormat(language).format(items.map(String));
export const any = (items: string[]): string =>
  new Intl.ListFormat(language, { type: 'disjunction' }).format(items);
export const count = (number: number, noun: string): string =>
  `${number} ${noun}${number === 1 ? '' : 's'}`;
const twoDigits = (number: number): string => String(number).padStart(2, '0');
/** Keeps a name in a right-to-left script from reordering the words around it. */
export const apart = (name: string): string => `\u2068${name}\u2069`;

/** A clause from the server, as a sentence. A place's name, such as `d7`, keeps its case. */
export function sentence(clause: string): string {
  const capital = clause.replace(/^[a-z](?=[a-z']|\s(?!is ))/, (letter) => letter.toUpperCase());
  return /[.!?]$/.test(capital) ? capital : `${capital}.`;
}

export function clock(control: TimeControl | undefined): string {
  if (!control) return 'No clock';
  if ('days' in control) return `${count(control.days, 'day')} a turn`;
  const { initial_ms: initial, increment_ms: increment } = control;
  const start = initial % 60_000 === 0 ? `${initial / 60_000} min` : `${initial / 1000} s`;
  return increment ? `${start} + ${increment / 1000} s` : start;
}

export function time(ms: number, tenths = false): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  if (hours > 0) return `${hours}:${twoDigits(minutes % 60)}:${twoDigits(seconds % 60)}`;
  return `${minutes}:${twoDigits(seconds % 60)}${tenths ? `.${Math.floor(ms / 100) % 10}` : ''}`;
}
