// A page of puzzles that take one turn, and a page of their answers.

import type { Frame, PuzzleEntry, RuleSet } from '@ludus/client';
import type { JSX } from 'preact';
import { diagramOf } from '../analysis/diagram.js';
import { useLoaded } from '../app/hooks.js';
import { client } from '../app/session.js';
import { describeStep } from '../board/describe.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { Pending } from '../ui/pending.js';
import { Drawing } from './drawing.js';

const PUZZLES_A_SHEET = 6;

interface Worked {
  puzzle: PuzzleEntry;
  frame: Frame;
  steps: string[];
}

async function shortPuzzles(rules: string): Promise<PuzzleEntry[]> {
  const found: PuzzleEntry[] = [];
  for (let page = 0; ; page++) {
    const { puzzles } = await client.api.puzzles(rules, page);
    if (puzzles.length === 0) return found.sort((a, b) => a.difficulty - b.difficulty);
    found.push(...puzzles.filter(({ turns }) => turns <= 1));
  }
}

async function work(puzzle: PuzzleEntry): Promise<Worked> {
  const steps: string[] = [];
  const ask = () => client.api.tryPuzzle(puzzle.rules, { puzzle: puzzle.id, moves: steps });
  let attempt = await ask();
  const frame = attempt.positions.frames.at(-1) as Frame;
  while (attempt.verdict === 'open' && attempt.answer) {
    steps.push(attempt.answer);
    attempt = await ask();
  }
  return { puzzle, frame, steps };
}

/** Each sheet goes from easy to hard. */
async function loadSheet(rules: string, number: number): Promise<Worked[]> {
  const puzzles = await shortPuzzles(rules);
  const sheets = Math.max(1, Math.floor(puzzles.length / PUZZLES_A_SHEET));
  const chosen = puzzles.filter((_, index) => index % sheets === number % sheets);
  return Promise.all(chosen.slice(0, PUZZLES_A_SHEET).map(work));
}

interface WorksheetProps {
  ruleSet: RuleSet;
  title: string;
  number: number;
}

export function Worksheet({ ruleSet, title, number }: WorksheetProps): JSX.Element {
  const { board, goal } = ruleSet.game;
  const { value, error } = useLoaded(String(number), () => loadSheet(ruleSet.rules, number));
  if (!value?.length) return <Pending error={value ? text.paper.none : error} />;

  const drawPuzzle = ({ puzzle, frame }: Worked): JSX.Element => {
    const side = frame.turn ?? 'white';
    return (
      <li key={puzzle.id}>
        <p>{text.learn.puzzle.task({ ...puzzle, turns: 1 })}</p>
        <Drawing {...diagramOf(board, side, frame, text.learn.puzzle.you({ side }))} />
        <p class="blank">{text.paper.answer}</p>
      </li>
    );
  };
  const drawAnswer = ({ puzzle, frame, steps }: Worked): JSX.Element => {
    const others = puzzle.solutions.filter((step) => !steps.includes(step));
    const words = steps.map((step) =>
      phrase.sentence(describeStep(board, frame.turn ?? 'white', step)),
    );
    return (
      <li key={puzzle.id}>
        <b dir="ltr">{steps.join(' ')}</b> {words.join(' ')}{' '}
        {others.length > 0 && text.paper.alsoRight({ steps: others })}
      </li>
    );
  };
  return (
    <>
      <section class="leaf">
        <div class="row spread">
          <h2>{text.paper.worksheet({ game: title })}</h2>
          <p class="blank">{text.paper.name}</p>
        </div>
        <p>{goal}</p>
        <ol class="tasks">{value.map(drawPuzzle)}</ol>
      </section>
      <section class="leaf">
        <h2>{text.paper.answers({ game: title })}</h2>
        <ol class="answers">{value.map(drawAnswer)}</ol>
      </section>
    </>
  );
}
