import type { TimeControl } from '@ludus/client';

export function isCorrespondence(clock: TimeControl | undefined): boolean {
  return clock !== undefined && 'days' in clock;
}
