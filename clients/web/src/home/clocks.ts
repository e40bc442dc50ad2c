// A time control as it is remembered: "" for none, "5+3" for minutes and seconds, "3d" for days.

import type { TimeControl } from '@ludus/client';
import { text } from '../text/index.js';

export const MOST_MINUTES = 1440;
export const MOST_SECONDS_ADDED = 3600;

export const USUAL_CLOCKS = [
  '',
  '1+0',
  '3+2',
  '5+3',
  '10+5',
  '15+10',
  '30+20',
  '1d',
  '3d',
  '7d',
  '14d',
];

export function parseClock(clock: string): TimeControl | undefined {
  if (clock.endsWith('d')) return { days: Number(clock.slice(0, -1)) };
  const [minutes, seconds] = clock.split('+').map(Number);
  if (minutes === undefined || seconds === undefined) return undefined;
  return { initial_ms: Math.round(minutes * 60_000), increment_ms: Math.round(seconds * 1000) };
}

/** The clock to ask the server for. Throws, in words for a player, if it would be refused. */
export function checkedClock(clock: string): TimeControl | undefined {
  const control = parseClock(clock);
  if (!control || 'days' in control) return control;
  const { initial_ms: initial, increment_ms: increment = 0 } = control;
  if (!(initial >= 1000 && initial <= MOST_MINUTES * 60_000)) {
    throw new Error(text.limits.range({ size: 'minutes', least: 1, most: MOST_MINUTES }));
  }
  if (!(increment >= 0 && increment <= MOST_SECONDS_ADDED * 1000)) {
    throw new Error(text.limits.range({ size: 'seconds', least: 0, most: MOST_SECONDS_ADDED }));
  }
  return control;
}
