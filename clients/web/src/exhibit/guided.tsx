// A lesson and a puzzle, of which nothing is kept.

import type { Attempt, PuzzleAttempt, RuleSet } from '@ludus/client';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useRuleSet } from '../app/catalogue.js';
import { useChange, useLoaded } from '../app/hooks.js';
import { client } from '../app/session.js';
import { useExercise } from '../learn/exercise.js';
import { useGuidance, wordsFor } from '../learn/guidance.js';
import { ExerciseBoard, ExerciseDesk, type ExerciseProps } from '../learn/layout.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import { Pending } from '../ui/pending.js';
import { Stand } from './stand.js';

function Guided(props: ExerciseProps): JSX.Element {
  return (
    <Stand
      board={props.ruleSet.game.board}
      near={props.exercise.attempt.side}
      draw={(scene) => <ExerciseBoard {...props} scene={scene} />}
    >
      <ExerciseDesk {...props} />
    </Stand>
  );
}

interface StepProps {
  rules: string;
  step: { id: string; title: string };
  onNext: () => void;
  /** More buttons. */
  children?: ComponentChildren;
}

export function LessonStep(props: StepProps): JSX.Element {
  const { rules, step } = props;
  const first = useLoaded(step.id, () => client.api.tryLesson({ rules, step: step.id }));
  const ruleSet = useRuleSet(first.value?.positions.rules);
  if (!first.value || !ruleSet.value) return <Pending error={first.error ?? ruleSet.error} />;
  return <LoadedStep {...props} first={first.value} ruleSet={ruleSet.value} />;
}

function LoadedStep(props: StepProps & { first: Attempt; ruleSet: RuleSet }): JSX.Element {
  const { rules, step, ruleSet } = props;
  const exercise = useExercise(ruleSet.game.board, props.first, (moves) =>
    client.api.tryLesson({ rules, step: step.id, moves }),
  );
  const { help, ...guidance } = useGuidance(exercise);
  const done = exercise.attempt.verdict === 'done';
  const actions = (
    <>
      {help}
      <Button look={done ? 'primary' : undefined} onClick={props.onNext}>
        {done ? text.learn.next : text.learn.skip}
      </Button>
      {props.children}
    </>
  );
  return <Guided {...{ ruleSet, exercise, actions }} {...guidance} heading={step.title} />;
}

/** Without an `id`, the puzzles of the first page in turn. */
export function Puzzles({ rules, id }: { rules: string; id?: string }): JSX.Element {
  const [number, setNumber] = useState(0);
  const first = useLoaded(String(number), async () => {
    const ids = id ? [id] : (await client.api.puzzles(rules)).puzzles.map((each) => each.id);
    return client.api.tryPuzzle(rules, { puzzle: ids[number % ids.length] ?? '' });
  });
  const ruleSet = useRuleSet(first.value?.puzzle.rules);
  if (!first.value || !ruleSet.value) return <Pending error={first.error ?? ruleSet.error} />;
  return (
    <Puzzle first={first.value} ruleSet={ruleSet.value}>
      <Button onClick={() => setNumber(number + 1)}>
        {id ? text.learn.retry : text.learn.puzzle.next}
      </Button>
    </Puzzle>
  );
}

interface PuzzleProps {
  first: PuzzleAttempt;
  ruleSet: RuleSet;
  /** The way on, once it is solved. */
  children: ComponentChildren;
}

function Puzzle({ first, ruleSet, children }: PuzzleProps): JSX.Element {
  const { rules, id } = first.puzzle;
  const exercise = useExercise(ruleSet.game.board, first, (moves) =>
    client.api.tryPuzzle(rules, { puzzle: id, moves }),
  );
  const { verdict, side, positions } = exercise.attempt;
  const [answering, setAnswering] = useState(false);
  useChange(positions, () => setAnswering(false));
  const help = verdict === 'open' && (
    <Button icon="lamp" idle={!exercise.choices} onClick={() => setAnswering(true)}>
      {text.learn.showMe}
    </Button>
  );
  return (
    <Guided
      {...{ ruleSet, exercise, answering }}
      heading={text.learn.puzzle.you({ side })}
      words={wordsFor(exercise)}
      actions={verdict === 'done' ? children : help}
    />
  );
}
