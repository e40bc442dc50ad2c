// What `/embed/KIND/ID` shows.

import type { Positions, RuleSet } from '@ludus/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { titleOf, useRuleSet } from '../app/catalogue.js';
import { useLoaded, type Loaded } from '../app/hooks.js';
import { client } from '../app/session.js';
import { courseFor, stepsOf, useCourses } from '../learn/courses.js';
import { Throw } from '../match/dice.js';
import { Outcome } from '../match/prompt.js';
import { ReplayControls, useReplay } from '../replay/replay.js';
import { SIDES } from '../sides.js';
import { text } from '../text/index.js';
import { Pending } from '../ui/pending.js';
import { choiceIn, listIn, mistakeIn, textIn } from './address.js';
import { LessonStep, Puzzles } from './guided.js';
import { Play, WayButtons, type Way } from './play.js';
import { Still } from './still.js';
import { Table } from './table.js';

export function Embed({ kind, id }: { kind: string; id: string }): JSX.Element {
  if (kind === 'm') return <Table id={id} />;
  if (kind === 'play') return <Playable rules={id} />;
  if (kind === 'learn') return <Course rules={id} />;
  if (kind === 'position') return <Position rules={id} />;
  const [rules = '', puzzle] = id.split('~');
  return <Puzzles rules={rules} id={puzzle} />;
}

/** The game that the address gives with `from` and `steps`. */
function useGame(rules: string, steps?: string[]): Loaded<{ game: Positions; ruleSet: RuleSet }> {
  const ruleSet = useRuleSet(rules);
  const game = useLoaded(rules, () =>
    client.api.positions({ rules, from: textIn('from'), steps: steps ?? [] }),
  );
  if (!ruleSet.value || !game.value) return { error: ruleSet.error ?? game.error };
  return { value: { game: game.value, ruleSet: ruleSet.value } };
}

/** No match is made until a reader asks for one. */
function Playable({ rules }: { rules: string }): JSX.Element {
  const [way, setWay] = useState<Way>();
  const { value, error } = useGame(rules);
  const [frame] = value?.game.frames ?? [];
  if (way)
    return <Play rules={rules} way={way} from={textIn('from')} onBack={() => setWay(undefined)} />;
  if (!value || !frame) return <Pending error={error} />;
  const { game } = value.ruleSet;
  return (
    <Still ruleSet={value.ruleSet} frame={frame}>
      <h2>{titleOf(rules, [game])}</h2>
      <p class="aim">{game.goal}</p>
      <div class="row">
        <WayButtons onChoose={setWay} />
      </div>
    </Still>
  );
}

/** A course from the step that the address names. A match follows it. */
function Course({ rules }: { rules: string }): JSX.Element {
  const [taken, setTaken] = useState(0);
  const courses = useCourses();
  const course = courses.value && courseFor(rules, courses.value);
  if (!course) return <Pending error={courses.value ? text.learn.lesson.missing : courses.error} />;
  const steps = stepsOf(course, undefined);
  const first = steps.findIndex(({ id }) => id === (textIn('step') ?? id));
  if (first < 0) throw mistakeIn('step');
  const step = steps[first + taken];
  if (!step) return <Playable rules={rules} />;
  return (
    <LessonStep key={step.id} rules={course.rules} step={step} onNext={() => setTaken(taken + 1)} />
  );
}

function Position({ rules }: { rules: string }): JSX.Element {
  const { value, error } = useGame(rules, listIn('steps'));
  return value ? <Line {...value} /> : <Pending error={error} />;
}

function Line({ game, ruleSet }: { game: Positions; ruleSet: RuleSet }): JSX.Element | null {
  const replay = useReplay(game, game.steps, game.frames);
  const frame = replay.frame ?? game.frames.at(-1);
  const { dice } = ruleSet.game;
  if (!frame) return null;
  return (
    <Still ruleSet={ruleSet} frame={frame} near={choiceIn('near', SIDES)}>
      {!frame.turn && game.result && <Outcome result={game.result} names={text.sides} />}
      {frame.turn && (
        <div class="prompt">
          <h2>{text.match.turnOf({ name: text.sides[frame.turn] })}</h2>
          {dice && <Throw dice={dice} events={frame.events} left={frame.position.dice} />}
        </div>
      )}
      {game.steps.length > 0 && <ReplayControls replay={replay} />}
    </Still>
  );
}
