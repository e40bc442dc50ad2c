// A time control as it is remembered: "" for none, "5+3" for minutes and seconds, "3d" for days.

import type { TimeControl } from '@ludus/client';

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
