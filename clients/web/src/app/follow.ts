// Hooks that keep a component in step with a match.

import type { Match, State } from '@ludus/client';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useCell } from './cell.js';
import { useLoaded, useRedraw, type Loaded } from './hooks.js';
import { holdMatch, linkStatus } from './session.js';
import { reducedMotion } from './settings.js';

export interface History {
  steps: string[];
  sides: string;
}

/** How long a position stays before a bot's step replaces it. With a clock, less. */
const DWELL_MS = { untimed: 600, timed: 250 };
const MOST_QUEUED = 8;

/** Watches a match while the component lives. */
export function useMatch(id: string): Loaded<Match> {
  const [loaded, setLoaded] = useState<Loaded<Match>>({});
  useLayoutEffect(() => {
    const { match, release } = holdMatch(id);
    let stop: (() => void) | undefined;
    const fail = (error: unknown): void => setLoaded({ error });
    match.then((value) => {
      stop = value.on('closed', fail);
      setLoaded({ value });
    }, fail);
    return () => {
      stop?.();
      release();
    };
  }, [id]);
  return loaded;
}

/** Draws the component again when the match's chat, audience or muting changes. */
export function useCompany(match: Match): void {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    const stops = (['chat', 'deleted', 'spectators', 'muted'] as const).map((name) =>
      match.on(name, redraw),
    );
    return () => stops.forEach((stop) => stop());
  }, [match, redraw]);
}

/**
 * A time that counts down. It stands still from the loss of the link until the match's next state,
 * since a server that is away charges nobody.
 */
export function useTimeLeft<Time>(match: Match, left: Time): { left: Time; stopped: boolean } {
  const online = useCell(linkStatus).state === 'online';
  const held = useRef<{ state: State; left: Time }>();
  if (held.current?.state !== match.state) held.current = undefined;
  if (!online) held.current ??= { state: match.state, left };
  return { left: held.current ? held.current.left : left, stopped: held.current !== undefined };
}

function dwellBefore(next: State, shown: State): number {
  const mover = next.ply > shown.ply ? next.recent.at(-1)?.side : undefined;
  if (!mover || !next.players[mover]?.bot || reducedMotion.value || document.hidden) return 0;
  return next.clock ? DWELL_MS.timed : DWELL_MS.untimed;
}

/** The state to draw: the newest, except that a bot's steps come one at a time. */
export function useShownState(match: Match): State {
  const [state, setState] = useState(match.state);
  useLayoutEffect(() => {
    let shown = match.state;
    let shownAt = -Infinity;
    let timer: number | undefined;
    const queue: State[] = [];
    const advance = (): void => {
      clearTimeout(timer);
      for (let next = queue[0]; next; next = queue[0]) {
        const wait = shownAt + dwellBefore(next, shown) - performance.now();
        if (wait > 0 && queue.length <= MOST_QUEUED) {
          timer = setTimeout(advance, wait);
          break;
        }
        if (next.ply !== shown.ply) shownAt = performance.now();
        shown = next;
        queue.shift();
      }
      setState(shown);
    };
    advance();
    const stop = match.on('state', (next) => {
      queue.push(next);
      advance();
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [match]);
  return state;
}

/** The steps that stand. One more step is added from the state; anything else is fetched. */
export function useHistory(match: Match, { seq, ply, last, recent }: State): History {
  const known = useRef({ steps: [] as string[], sides: '', seq: 0 });
  const { steps, sides } = known.current;
  const mover = recent.at(-1)?.side;
  if (seq === known.current.seq + 1 && ply === steps.length + 1 && last && mover) {
    known.current = { steps: [...steps, last], sides: sides + mover.charAt(0), seq };
  }
  const behind = known.current.seq < seq;
  const fetched = useLoaded(behind ? String(seq) : undefined, () => match.history()).value;
  if (fetched) known.current = fetched;
  const history = known.current;
  return { steps: history.steps.slice(0, ply), sides: history.sides.slice(0, ply) };
}
