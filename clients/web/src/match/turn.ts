// A player's turn: from a gesture or a typed step to a request, and what is shown meanwhile.

import { LudusError } from '@ludus/client';
import type { Board, Match, Position, Route, State } from '@ludus/client';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useCell } from '../app/cell.js';
import { useLatest, useLoaded } from '../app/hooks.js';
import { announce, attempt, inLine, notice, notify } from '../app/notices.js';
import { settings } from '../app/settings.js';
import type { Choices } from '../board/choices.js';
import { describeStep } from '../board/describe.js';
import { foresee, gestureOf, stepOf, type Gesture } from '../board/steps.js';
import { text } from '../text/index.js';
import { useDraft, type Stage } from './draft.js';

export interface Turn {
  mine: boolean;
  /** With the steps that the player is trying out. */
  stage: Stage;
  /** With the player's move already made, while it is on its way. */
  position: Position;
  choices?: Choices;
  canRoll: boolean;
  /** The dice are tried out, and then confirmed. */
  drafting: boolean;
  canUndo: boolean;
  canConfirm: boolean;
  /** Routes to one place that differ in what they hit, for the player to choose from. */
  fork?: Route[];
  /** The player has chosen a step that ends the game by repetition, and must say if they mean it. */
  repetition?: { play: () => void; withdraw: () => void };
  hint?: { gesture?: Gesture; words: string };
  playGesture: (gesture: Gesture) => void;
  /** Plays at once, after any steps that were being tried out. */
  playText: (step: string) => Promise<void>;
  /** Answers the fork, or with no route withdraws it. */
  playRoute: (route?: Route) => void;
  roll: () => void;
  undo: () => void;
  confirm: () => void;
  askHint: () => Promise<void>;
}

type Play = (steps: string[], foreseen?: Position) => Promise<void>;

/** Long enough to see the last step; longer, to read why a roll was lost. */
const AUTO_ROLL_MS = { usual: 500, afterPass: 1400 };

/** A value that holds only at one moment of the match. */
function useAt<Value>(moment: string): [Value | undefined, (value?: Value, at?: string) => void] {
  const [held, hold] = useState<{ at: string; value?: Value }>();
  return [
    held?.at === moment ? held.value : undefined,
    (value, at = moment) => hold({ at, value }),
  ];
}

/** `played` is the match's steps, as far as they are known yet. */
export function useTurn(match: Match, state: State, board: Board, played: string[]): Turn {
  const { seq } = state;
  const side = match.sides.find((own) => own === state.turn);
  const draft = useDraft(match, state, played);
  const { stage } = draft;
  const { legal, position } = stage;
  const moment = [seq, ...stage.steps].join(' ');
  const [sent, setSent] = useAt<Position>(moment);
  const [fork, setFork] = useAt<Route[]>(moment);
  const [repeating, setRepeating] = useAt<string>(moment);
  const [hint, setHint] = useAt<Turn['hint']>(moment);
  const busyAt = useRef<string>();
  const combinable = side !== undefined && state.position.dice.length > 1;
  const loadRoutes = async (): Promise<Route[]> =>
    combinable ? (await match.routes()).routes : [];
  const firstRoutes = useLoaded(combinable ? String(seq) : undefined, loadRoutes).value;
  const routes = stage.steps.length > 0 ? (stage.routes ?? []) : firstRoutes;

  const release = (): void => {
    busyAt.current = undefined;
    setSent();
  };
  /** Makes one request at a time, and shows what it should bring. */
  const showing = async (foreseen: Position, request: () => Promise<unknown>): Promise<void> => {
    if (busyAt.current === moment) return;
    busyAt.current = moment;
    notice.set(undefined);
    setFork();
    setRepeating();
    setSent(foreseen);
    try {
      await request();
    } catch (error) {
      release();
      const overtaken = error instanceof LudusError && error.code === 'stale';
      throw overtaken ? new Error(text.match.overtaken) : error;
    }
  };
  const send: Play = (more, foreseen = position) => {
    const [first = '', ...rest] = [...stage.steps, ...more];
    return showing(foreseen, () => match.move(rest.length > 0 ? [first, ...rest] : first, { seq }));
  };
  const tryOut: Play = (more, foreseen = position) =>
    showing(foreseen, () => draft.add(more).then(release));
  const drafting = side !== undefined && draft.wanted;
  const playPointed = drafting ? tryOut : send;

  const after = (step: string): Position =>
    side ? foresee(board, position, side, step) : position;
  const playMove = async (play: Play, move: string): Promise<void> => {
    if (side && state.outlook?.repeating?.includes(move)) return setRepeating(move);
    if (legal.includes(move)) return play([move], after(move));
    const ways = (routes ?? (await loadRoutes())).filter((route) => route.move === move);
    if (ways.length > 1) return setFork(ways);
    return ways[0] ? play(ways[0].steps, after(move)) : play([move]);
  };

  const free = side !== undefined && !sent;
  const canRoll = free && state.legal.includes('roll');
  const canUndo = free && stage.steps.length > 0;
  const canConfirm = canUndo && stage.turn !== side;
  const open = free && !canRoll && !canConfirm;
  const roll = (): void => void (canRoll && attempt(send(['roll'])));
  useAutoRoll(state, canRoll, roll);

  const gestures = (steps: string[]): Gesture[] =>
    steps.flatMap((step) => (side && gestureOf(board, side, step)) ?? []);
  const combined = gestures(routes?.map(({ move }) => move) ?? []);
  return {
    mine: side !== undefined,
    stage,
    position: (side && sent) ?? position,
    choices: open ? { side, position, single: gestures(legal), combined } : undefined,
    canRoll,
    drafting,
    canUndo,
    canConfirm,
    fork: side && fork,
    repetition: repeating
      ? { play: () => attempt(send([repeating], after(repeating))), withdraw: () => setRepeating() }
      : undefined,
    hint: open ? hint : undefined,
    roll,
    undo: () => canUndo && draft.undo(),
    confirm: () => canConfirm && attempt(send([])),
    playText: (typed) => playMove(send, typed.replace(/\s/g, '').toLowerCase()),
    playRoute: (route) =>
      route ? attempt(playPointed(route.steps, after(route.move))) : setFork(),
    playGesture: (gesture) => {
      const step = side && stepOf(board, side, position.action, gesture);
      if (step) attempt(playMove(playPointed, step));
      else notify(text.board.notYourWay);
    },
    askHint: async () => {
      // A hint is for the match as the server has it. A bot lets these steps be taken back.
      if (stage.steps.length > 0) await send([]);
      const { step, seq: hintedAt } = await inLine(match.hint());
      const words = text.match.hinted({ advice: describeStep(board, side ?? 'white', step) });
      setHint({ gesture: gestures([step])[0], words }, String(hintedAt));
      announce(words);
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
