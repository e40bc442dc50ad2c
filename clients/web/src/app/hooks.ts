import { LudusError } from '@ludus/client';
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { text } from '../text/index.js';
import { useCell } from './cell.js';
import { news, useWaiting } from './news.js';
import { attempt } from './notices.js';
import { SERVER_NAME } from './routes.js';

export interface Loaded<Value> {
  value?: Value;
  error?: unknown;
}

const RETRY_MS = 3000;
const PASSING_FAULTS = ['unreachable', 'bad_response', 'unavailable', 'rate_limited'];

/** A ref to the value of the latest render, for listeners that outlive one. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const ref = useRef(value);
  ref.current = value;
  return ref;
}

/** Loads whenever `key` changes, unless it is undefined, and retries while the server is away. */
export function useLoaded<Value>(
  key: string | undefined,
  load: () => Promise<Value>,
): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value> & { key?: string }>({});
  const latest = useLatest(load);
  useLayoutEffect(() => {
    if (key === undefined) return;
    let wanted = true;
    const fail = (error: unknown): void => {
      if (!wanted) return;
      setLoaded({ key, error });
      if (error instanceof LudusError && PASSING_FAULTS.includes(error.code)) {
        setTimeout(run, RETRY_MS);
      }
    };
    const run = (): void => {
      if (wanted) latest.current().then((value) => wanted && setLoaded({ key, value }), fail);
    };
    run();
    return () => void (wanted = false);
  }, [key, latest]);
  return loaded.key === key ? loaded : {};
}

/** Gives the body a class while `on`, for styles that would otherwise need `:has()`. */
export function useBodyClass(name: string, on = true): void {
  useLayoutEffect(() => {
    if (!on) return;
    document.body.classList.add(name);
    return () => document.body.classList.remove(name);
  }, [name, on]);
}

export function useRedraw(): () => void {
  return useReducer<number, void>((count) => count + 1, 0)[1];
}

/** Draws the component again at this interval, if there is one. */
export function useTicks(ms: number | undefined): void {
  const redraw = useRedraw();
  useEffect(() => {
    if (ms === undefined) return;
    const timer = setInterval(redraw, ms);
    return () => clearInterval(timer);
  }, [ms, redraw]);
}

/** Calls `react` when `value` differs from that of the render before. */
export function useChange<Value>(value: Value, react: (before: Value) => void): void {
  const before = useRef(value);
  useLayoutEffect(() => {
    const old = before.current;
    before.current = value;
    if (old !== value) react(old);
  });
}

export function useTitle(title: string | undefined): void {
  const latest = useCell(news).at(-1);
  const shown = latest ? text.news.tab[latest.event] : title;
  const waiting = useWaiting().length;
  useLayoutEffect(() => {
    const parts = shown ? [shown, SERVER_NAME] : [SERVER_NAME, text.home.heading];
    document.title = (waiting > 0 ? `(${waiting}) ` : '') + parts.join(' · ');
  }, [shown, waiting]);
}

/** Hears keys that are pressed outside text fields and dialogs, with no modifier. */
export function useShortcuts(listener: (event: KeyboardEvent) => void): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const typing =
        event.target instanceof Element && event.target.closest('input, textarea, select, dialog');
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      if (!typing && !modified && !event.defaultPrevented) latest.current(event);
    };
    addEventListener('keydown', hear);
    return () => removeEventListener('keydown', hear);
  }, [latest]);
}

/** Runs one request at a time, so that a double click makes nothing twice. */
export function useOneAtATime(): (request: () => Promise<unknown>) => void {
  const busy = useRef(false);
  return (request) => {
    if (busy.current) return;
    busy.current = true;
    attempt(request().finally(() => (busy.current = false)));
  };
}
