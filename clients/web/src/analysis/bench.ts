// The work in hand, and the ways to change it.

import { useMemo, useRef } from 'preact/hooks';
import { useRedraw } from '../app/hooks.js';
import { announce, notify } from '../app/notices.js';
import { text } from '../text/index.js';
import { nestingOf, nodeOf, promoted, ROOT, withNotes, without } from './tree.js';
import { freshWork, type Work } from './work.js';

const words = text.analysis;

/** Those of a record, so that whatever is on the board can be saved. */
const LIMITS = { steps: 20_000, nesting: 64 };

export interface Bench {
  /** The latest, also after an `await`. */
  readonly work: Work;
  /** Whether the last change threw something away, which `undo` brings back. */
  readonly canUndo: boolean;
  change: (change: Partial<Work>) => void;
  goTo: (id: number | undefined) => void;
  comment: (notes: { comment?: string; before?: string }) => void;
  promote: () => void;
  remove: () => void;
  startFrom: (setup?: string) => void;
  undo: () => void;
}

export function useBench(opened: Work): Bench {
  const redraw = useRedraw();
  const state = useRef<{ work: Work; before?: Work }>({ work: opened });
  return useMemo(() => benchOn(state.current, redraw), [redraw]);
}

function benchOn(state: { work: Work; before?: Work }, redraw: () => void): Bench {
  const change = (changed: Partial<Work>): void => {
    const { tree } = changed;
    if (tree && tree !== state.work.tree) {
      if (tree.size - 1 > LIMITS.steps || nestingOf(tree) > LIMITS.nesting) {
        return notify(words.tooLarge({ steps: LIMITS.steps, nesting: LIMITS.nesting }));
      }
      state.before = undefined;
    }
    state.work = { ...state.work, ...changed };
    redraw();
  };
  const discardFor = (work: Work): void => {
    state.before = state.work;
    state.work = work;
    redraw();
  };
  return {
    get work() {
      return state.work;
    },
    get canUndo() {
      return state.before !== undefined;
    },
    change,
    goTo: (cursor) => cursor !== undefined && change({ cursor }),
    comment: (notes) => change({ tree: withNotes(state.work.tree, state.work.cursor, notes) }),
    promote: () => {
      const { tree, cursor } = state.work;
      change({ tree: promoted(tree, cursor) });
      if (state.work.tree !== tree) announce(words.steps.promoted);
    },
    remove: () => {
      const { tree, cursor } = state.work;
      if (cursor === ROOT) return;
      const { parent, step } = nodeOf(tree, cursor);
      discardFor({ ...state.work, tree: without(tree, cursor), cursor: parent });
      announce(words.steps.deleted({ step }));
    },
    startFrom: (setup) => discardFor(freshWork(state.work, setup)),
    undo: () => {
      if (!state.before) return;
      state.work = state.before;
      state.before = undefined;
      redraw();
      announce(words.steps.undone);
    },
  };
}
