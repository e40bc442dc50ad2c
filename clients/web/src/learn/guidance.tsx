// What a learner is told, in a lesson and in a puzzle.

import type { Attempt, PuzzleAttempt } from '@ludus/client';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { useChange } from '../app/hooks.js';
import { pick, text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import type { Exercise } from './exercise.js';

const words = text.learn.puzzle;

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
        {hints > 0 ? text.learn.showMe : text.learn.hint}
      </Button>
    ),
  };
}

export function wordsFor({ attempt, begun }: Exercise<PuzzleAttempt>): string {
  const { puzzle, verdict, chance, turns_left: turnsLeft } = attempt;
  const { chance: best, next_chance: next, exact } = puzzle;
  if (verdict === 'open')
    return [begun && words.goOn, text.learn.puzzle.task({ ...puzzle, turns: turnsLeft })]
      .filter(Boolean)
      .join(' ');
  if (best === undefined) return verdict === 'done' ? words.proved : words.refuted(puzzle);
  return verdict === 'done'
    ? words.best({ best, next: next ?? 0, exact })
    : words.worse({ chance: chance ?? 0, best, exact });
}

export function themeName(theme: string): string {
  return pick(words.themes, theme) ?? theme;
}
