import type { Attempt, CourseOutline, RuleSet } from '@ludus/client';
import type { JSX } from 'preact';
import { titleOf, useRuleSet } from '../app/catalogue.js';
import { useLoaded, useOneAtATime, useTitle } from '../app/hooks.js';
import { attempt as attemptTo } from '../app/notices.js';
import { go, links, stay } from '../app/routes.js';
import { client } from '../app/session.js';
import { markKnown } from '../match/first-match.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import { Icon } from '../ui/icon.js';
import { Pending } from '../ui/pending.js';
import { EmbedOffer } from '../ui/embed-offer.js';
import { courseFor, stepsOf, useCourses, type Step } from './courses.js';
import { useExercise } from './exercise.js';
import { useGuidance } from './guidance.js';
import { ExerciseLayout } from './layout.js';
import { keep, useDone, type Done } from './progress.js';

const words = text.learn.lesson;

/** Without an `id`, the first step that is not done. */
export function LessonScreen({ rules, id }: { rules: string; id: string }): JSX.Element {
  const courses = useCourses();
  const done = useDone();
  const course = courses.value && courseFor(rules, courses.value);
  if (!courses.value || (!id && !done)) return <Pending error={courses.error} />;
  const steps = course ? stepsOf(course, done) : [];
  const step = id
    ? steps.find((each) => each.id === id)
    : (steps.find((each) => !each.done) ?? steps[0]);
  if (!course || !step) return <Pending error={words.missing} />;
  return <LoadedLesson course={course} step={step} done={done} />;
}

interface LessonProps {
  course: CourseOutline;
  step: Step;
  done?: Done;
}

function LoadedLesson(props: LessonProps): JSX.Element {
  const { course, step } = props;
  const first = useLoaded(step.id, () => {
    stay(links.learn(course.rules, step.id));
    return client.api.tryLesson({ rules: course.rules, step: step.id });
  });
  const ruleSet = useRuleSet(first.value?.positions.rules);
  useTitle(step.title);
  if (!first.value || !ruleSet.value) return <Pending error={first.error ?? ruleSet.error} />;
  return <Lesson {...props} first={first.value} ruleSet={ruleSet.value} />;
}

function Lesson(props: LessonProps & { first: Attempt; ruleSet: RuleSet }): JSX.Element {
  const { course, step, ruleSet } = props;
  const exercise = useExercise(ruleSet.game.board, props.first, async (moves) => {
    const judged = await client.api.tryLesson({ rules: course.rules, step: step.id, moves });
    if (judged.verdict === 'done') {
      attemptTo(keep('step', course.rules, step.id));
      markKnown(ruleSet.game);
    }
    return judged;
  });
  const { verdict } = exercise.attempt;
  const { help, ...guidance } = useGuidance(exercise);
  const steps = stepsOf(course, props.done);
  const next = steps[step.number];
  const skip = next && (
    <a class="button quiet" href={links.learn(course.rules, next.id)}>
      {text.learn.skip}
    </a>
  );
  return (
    <ExerciseLayout
      ruleSet={ruleSet}
      exercise={exercise}
      title={titleOf(course.rules, [ruleSet.game])}
      facts={words.place({ count: step.number, total: steps.length })}
      heading={step.title}
      {...guidance}
      actions={
        verdict === 'done' ? (
          <WayOn rules={course.rules} step={step} next={next} />
        ) : (
          <>
            {help}
            {skip ?? <FirstMatch rules={course.rules} />}
          </>
        )
      }
    >
      <Contents rules={course.rules} steps={steps} current={step} finished={verdict === 'done'} />
      <EmbedOffer path={`learn/${course.rules}?step=${step.id}`} title={step.title} />
    </ExerciseLayout>
  );
}

/** Each part of a course ends in the offer of a match. */
function WayOn({ rules, step, next }: { rules: string; step: Step; next?: Step }): JSX.Element {
  const endsPart = next?.part !== step.part;
  return (
    <>
      {endsPart && <FirstMatch rules={rules} primary />}
      {next && (
        <a class={endsPart ? 'button' : 'button primary'} href={links.learn(rules, next.id)}>
          {endsPart ? words.more({ part: next.part }) : text.learn.next}
        </a>
      )}
    </>
  );
}

function FirstMatch({ rules, primary }: { rules: string; primary?: boolean }): JSX.Element {
  const run = useOneAtATime();
  const begin = async (): Promise<void> => {
    const match = await client.create({ rules, bot: 1, side: 'white' });
    go(links.match(match.id));
  };
  return (
    <Button look={primary ? 'primary' : 'quiet'} icon="play" onClick={() => run(begin)}>
      {words.play}
    </Button>
  );
}

interface ContentsProps {
  rules: string;
  steps: Step[];
  current: Step;
  finished: boolean;
}

function Contents({ rules, steps, current, finished }: ContentsProps): JSX.Element {
  const drawStep = ({ id, title, done }: Step): JSX.Element => (
    <li key={id}>
      <a href={links.learn(rules, id)} aria-current={id === current.id ? 'step' : undefined}>
        {title}
        {(done || (finished && id === current.id)) && (
          <span role="img" aria-label={words.done}>
            <Icon name="tick" />
          </span>
        )}
      </a>
    </li>
  );
  return (
    <nav class="contents" aria-label={words.all}>
      {[...new Set(steps.map(({ part }) => part))].map((part) => (
        <section key={part}>
          <h3>{part}</h3>
          <ol>{steps.filter((step) => step.part === part).map(drawStep)}</ol>
        </section>
      ))}
      <p class="row">
        <a href={links.game(rules)}>{words.rules}</a>
        <a href={links.puzzles()}>{text.learn.puzzle.title}</a>
      </p>
    </nav>
  );
}
