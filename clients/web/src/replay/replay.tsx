import type { Frame, Positions } from '@ludus/client';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useChange, useLoaded, useShortcuts } from '../app/hooks.js';
import { explain, notify } from '../app/notices.js';
import { client } from '../app/session.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';

/** Where a game's steps are played from. */
export type Beginning = Pick<Positions, 'rules' | 'from'>;

export interface Replay {
  /** How many steps there are, and how many of them are shown. */
  length: number;
  ply: number;
  /** Absent while the latest position is the one to show. */
  frame?: Frame;
  show: (ply: number) => void;
}

/** Looks back through a game. Positions come from the server, once they are first wanted. */
export function useReplay({ rules, from }: Beginning, steps: string[], given?: Frame[]): Replay {
  const { length } = steps;
  const [chosen, choose] = useState<number>();
  const ply = Math.min(chosen ?? length, length);
  const kept = useRef({ steps: given ? steps : [], frames: given ?? [] });
  const stillHolds = steps.slice(0, ply).every((step, index) => kept.current.steps[index] === step);
  const wanted = ply < length && !(stillHolds && kept.current.frames[ply]);
  const { value, error } = useLoaded(wanted ? steps.join() : undefined, () =>
    client.api.positions({ rules, from, steps }),
  );
  if (value) kept.current = value;
  useChange(error, () => error && notify(explain(error)));

  const show = (next: number): void => choose(next < length ? Math.max(0, next) : undefined);
  useShortcuts((event) => {
    const targets: Record<string, number> = {
      ArrowLeft: ply - 1,
      ArrowRight: ply + 1,
      Home: 0,
      End: length,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    show(target);
  });
  return { length, ply, show, frame: ply < length ? kept.current.frames[ply] : undefined };
}

interface ControlsProps {
  replay: Replay;
  /** Stands at the end of the row. */
  children?: ComponentChildren;
}

export function ReplayControls({ replay, children }: ControlsProps): JSX.Element {
  const { ply, length, show } = replay;
  const jump = (name: 'first' | 'previous' | 'next' | 'last', to: number): JSX.Element => (
    <Button
      look="quiet"
      icon={name}
      label={text.steps[name]}
      idle={to === ply || to < 0 || to > length}
      onClick={() => show(to)}
    />
  );
  return (
    <div class="replay">
      {jump('first', 0)}
      {jump('previous', ply - 1)}
      <input
        type="range"
        max={length}
        value={ply}
        aria-label={text.steps.slider}
        aria-valuetext={text.steps.at({ ply, length })}
        onInput={(event) => show(event.currentTarget.valueAsNumber)}
      />
      {jump('next', ply + 1)}
      {jump('last', length)}
      {children}
    </div>
  );
}
