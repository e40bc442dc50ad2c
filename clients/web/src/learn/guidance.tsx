// What a learner is told, in a lesson and in a puzzle.

import type { Attempt, PuzzleAttempt } from '@ludus/client';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { useChange } from '../app/hooks.js';
import { learn } from '../text/learn.js';
import { Button } from '../ui/controls.js';
import type { Exercise } from './exercise.js';

const words = learn.puzzle;

interface Guidance {
  words: string;
  answering: boolean;
  pointed?: string[];
  /** The button that gives a hint, and then the answer. */
  help: ComponentChildren;
}

export function useGuidance({ attempt, choices }: Exercise<Attempt>): Guidance {
  const [hints, setHints] = useState(0);
  useChange(attempt.positions, () => setHints(0));
  return {
    words: (hints > 0 && attempt.hint) || attempt.text,
    answering: hints > 1,
    pointed: attempt.shown,
    help: attempt.verdict === 'open' && (
      <Button icon="lamp" idle={!choices} onClick={() => setHints(hints + 1)}>
        {hints > 0 ? learn.showMe : learn.hint}
      </Button>
    ),
  };
}

export function wordsFor({ attempt, begun }: Exercise<PuzzleAttempt>): string {
  const { puzzle, verdict, chance, turns_left: turnsLeft } = attempt;
  const { chance: best, next_chance: next, exact } = puzzle;
  if (verdict === 'open')
    return [begun && words.goOn, words.task(puzzle, turnsLeft)].filter(Boolean).join(' ');
  if (best === undefined) return verdict === 'done' ? words.proved : words.refuted[puzzle.goal];
  return verdict === 'done'
    ? words.best(best, next ?? 0, exact)
    : words.worse(chance ?? 0, best, exact);
}
