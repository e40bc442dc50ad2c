// Asks a visitor who has touched nothing for a while, and then takes them for gone.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLatest, useTicks } from '../app/hooks.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';

const ASKING_MS = 15_000;
const TOUCHES = ['pointerdown', 'keydown'];

export function IdleWatch({ ms, onGone }: { ms: number; onGone: () => void }): JSX.Element | null {
  const [asking, setAsking] = useState(false);
  const latest = useLatest(onGone);
  useLayoutEffect(() => {
    let timers: number[] = [];
    const stop = (): void => timers.forEach(clearTimeout);
    const restart = (): void => {
      stop();
      timers = [
        setTimeout(() => setAsking(true), ms),
        setTimeout(() => latest.current(), ms + ASKING_MS),
      ];
    };
    restart();
    for (const name of TOUCHES) addEventListener(name, restart, true);
    return () => {
      stop();
      for (const name of TOUCHES) removeEventListener(name, restart, true);
    };
  }, [ms, latest]);
  return asking ? <StillThere onAnswer={() => setAsking(false)} /> : null;
}

/** A touch anywhere answers it, and plays nothing on the board behind. */
function StillThere({ onAnswer }: { onAnswer: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [endsAt] = useState(performance.now() + ASKING_MS);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useTicks(1000);
  const seconds = Math.max(0, Math.round((endsAt - performance.now()) / 1000));
  return (
    <dialog ref={dialog} aria-label={text.exhibit.stillThere} onClick={onAnswer} onClose={onAnswer}>
      <h2>{text.exhibit.stillThere}</h2>
      <p>{text.exhibit.resetsIn({ seconds })}</p>
      <div class="row">
        <Button look="primary" onClick={onAnswer}>
          {text.exhibit.carryOn}
        </Button>
      </div>
    </dialog>
  );
}
