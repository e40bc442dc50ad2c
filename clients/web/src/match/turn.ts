// A player's turn: from a gesture or a typed step to a request, and what is shown meanwhile.

import { LudusError } from '@ludus/client';
import type { Board, Match, Position, Route, State } from '@ludus/client';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useCell } from '../app/cell.js';
import { useLatest, useLoaded, useShortcuts } from '../app/hooks.js';
import { attempt, notice, notify } from '../app/notices.js';
import { settings } from '../app/settings.js';
import type { Choices } from '../board/choices.js';
import { carried, gestureOf, stepOf, type Gesture } from '../board/steps.js';
import { text } from '../text/index.js';

export interface Turn {
  mine: boolean;
  /** With the player's move already made, while it is on its way. */
  position: Position;
  choices?: Choices;
  canRoll: boolean;
  /** Routes to one place that differ in what they hit, for the player to choose from. */
  fork?: Route[];
  hint?: Gesture;
  playGesture: (gesture: Gesture) => void;
  playText: (step: string) => Promise<void>;
  /** Answers the fork, or with no route withdraws it. */
  playRoute: (route?: Route) => void;
  roll: () => void;
  askHint: () => Promise<void>;
}

/** Long enough to see the last step; longer, to read why a roll was lost. */
const AUTO_ROLL_MS = { usual: 500, afterPass: 1400 };

/** A value that holds only while the match stays at one `seq`. */
function useAtSeq<Value>(seq: number): [Value | undefined, (value?: Value) => void] {
  const [held, hold] = useState<{ seq: number; value?: Value }>();
  return [held?.seq === seq ? held.value : undefined, (value) => hold({ seq, value })];
}

export function useTurn(match: Match, state: State, board: Board): Turn {
  const { seq, legal, position } = state;
  const side = match.sides.find((own) => own === state.turn);
  const [sent, setSent] = useAtSeq<Position>(seq);
  const [fork, setFork] = useAtSeq<Route[]>(seq);
  const [hint, setHint] = useAtSeq<Gesture>(seq);
  const sentAt = useRef<number>();
  const combinable = side !== undefined && position.dice.length > 1;
  const loadRoutes = async (): Promise<Route[]> =>
    combinable ? (await match.routes()).routes : [];
  const routes = useLoaded(combinable ? String(seq) : undefined, loadRoutes).value;

  const send = async (move: string | string[], foreseen = position): Promise<void> => {
    if (sentAt.current === seq) return;
    sentAt.current = seq;
    notice.set(undefined);
    setFork();
    setSent(foreseen);
    try {
      await match.move(move, { seq });
    } catch (error) {
      sentAt.current = undefined;
      setSent();
      const overtaken = error instanceof LudusError && error.code === 'stale';
      throw overtaken ? new Error(text.match.overtaken) : error;
    }
  };
  const after = (step: string): Position => {
    const gesture = side && position.action !== 'remove' && gestureOf(board, side, step);
    return gesture ? carried(position, side, gesture) : position;
  };
  const sendRoute = (route: Route): Promise<void> => send(route.steps, after(route.move));
  const playText = async (typed: string): Promise<void> => {
    const step = typed.replace(/\s/g, '').toLowerCase();
    if (legal.includes(step)) return send(step, after(step));
    const ways = (routes ?? (await loadRoutes())).filter(({ move }) => move === step);
    if (ways.length > 1) return setFork(ways);
    return ways[0] ? sendRoute(ways[0]) : send(step);
  };

  const canRoll = side !== undefined && !sent && legal.includes('roll');
  const roll = (): void => void (canRoll && attempt(send('roll')));
  useShortcuts(({ key }) => key.toLowerCase() === 'r' && roll());
  useAutoRoll(state, canRoll, roll);

  const gestures = (steps: string[]): Gesture[] =>
    steps.flatMap((step) => (side && gestureOf(board, side, step)) ?? []);
  const combined = gestures(routes?.map(({ move }) => move) ?? []);
  const open = side !== undefined && !sent && !canRoll;
  return {
    mine: side !== undefined,
    position: (side && sent) ?? position,
    choices: open ? { side, position, single: gestures(legal), combined } : undefined,
    canRoll,
    fork: side && fork,
    hint: open ? hint : undefined,
    playText,
    roll,
    playRoute: (route) => (route ? attempt(sendRoute(route)) : setFork()),
    playGesture: (gesture) => {
      const step = side && stepOf(board, side, position.action, gesture);
      if (step) attempt(playText(step));
      else notify(text.board.notYourWay);
    },
    askHint: async () => {
      const { step } = await match.hint();
      setHint(gestures([step])[0]);
      notify(text.match.hinted(step));
    },
  };
}

function useAutoRoll({ seq, recent }: State, canRoll: boolean, roll: () => void): void {
  const due = useCell(settings).autoRoll && canRoll;
  const ms = recent.at(-1)?.kind === 'passed' ? AUTO_ROLL_MS.afterPass : AUTO_ROLL_MS.usual;
  const latest = useLatest(roll);
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(() => latest.current(), ms);
    return () => clearTimeout(timer);
  }, [due, seq, ms, latest]);
}
