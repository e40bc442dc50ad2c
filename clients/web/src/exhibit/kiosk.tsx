// A public screen: one visitor after another.

import type { RuleSet } from '@ludus/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { loadRuleSet, titleOf } from '../app/catalogue.js';
import { useLoaded } from '../app/hooks.js';
import { announcements, attempt, notice } from '../app/notices.js';
import { client } from '../app/session.js';
import { Picture } from '../board/picture.js';
import { courseFor, stepsOf, useCourses } from '../learn/courses.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import { Pending } from '../ui/pending.js';
import { botLevel, choiceIn, listIn, numberIn } from './address.js';
import { Attract } from './attract.js';
import { LessonStep } from './guided.js';
import { IdleWatch } from './idle.js';
import { useLockdown } from './lockdown.js';
import { Play, WayButtons, type Way } from './play.js';
import { Still } from './still.js';

const LESSON_STEPS = 3;

interface Installation {
  ruleSets: RuleSet[];
  idleMs: number;
  facing: boolean;
}

/** Reads the whole address at once, so that a mistake shows before the installer has left. */
async function readInstallation(): Promise<Installation> {
  botLevel();
  const games = listIn('games') ?? (await client.api.games()).families?.map(({ id }) => id) ?? [];
  return {
    ruleSets: await Promise.all(games.map(loadRuleSet)),
    idleMs: 1000 * (numberIn('idle', 5, 3600) ?? 60),
    facing: choiceIn('screen', ['wall', 'table']) === 'table',
  };
}

export function Kiosk(): JSX.Element {
  const { value, error } = useLoaded('kiosk', readInstallation);
  const [visited, setVisited] = useState(false);
  useLockdown();
  if (!value) return <Pending error={error} />;
  const forget = (): void => {
    setVisited(false);
    notice.set(undefined);
    announcements.set([]);
    // After the visit has called off its match.
    setTimeout(() => attempt(client.startAfresh()));
  };
  if (!visited) return <Attract {...value} onTouch={() => setVisited(true)} />;
  return (
    <>
      <Visit {...value} />
      <IdleWatch ms={value.idleMs} onGone={forget} />
    </>
  );
}

function Visit({ ruleSets, facing }: Installation): JSX.Element {
  const [chosen, choose] = useState<RuleSet>();
  const only = ruleSets.length === 1 ? ruleSets[0] : undefined;
  const ruleSet = only ?? chosen;
  if (ruleSet)
    return <Game {...{ ruleSet, facing }} onBack={only ? undefined : () => choose(undefined)} />;
  return (
    <div class="menu">
      <h2>{text.exhibit.choose}</h2>
      <div class="choices">
        {ruleSets.map((each) => (
          <button key={each.rules} onClick={() => choose(each)}>
            <span class="picture" aria-hidden="true">
              <Picture board={each.game.board} name={each.game.name} />
            </span>
            {titleOf(each.rules, [each.game])}
          </button>
        ))}
      </div>
    </div>
  );
}

interface GameProps {
  ruleSet: RuleSet;
  facing: boolean;
  onBack?: () => void;
}

function Game({ ruleSet, facing, onBack }: GameProps): JSX.Element {
  const { rules, game, start } = ruleSet;
  const [way, setWay] = useState<Way | 'lesson'>();
  const leave = (): void => setWay(undefined);
  if (way === 'lesson') return <ShortLesson rules={rules} onEnd={leave} />;
  if (way) return <Play {...{ rules, way, facing }} onBack={leave} />;
  return (
    <Still ruleSet={ruleSet} frame={{ position: start, events: [] }}>
      <h2>{titleOf(rules, [game])}</h2>
      <p>{game.summary}</p>
      <div class="row ways">
        <Button icon="book" onClick={() => setWay('lesson')}>
          {text.exhibit.learn}
        </Button>
        <WayButtons onChoose={setWay} />
        {onBack && (
          <Button icon="previous" onClick={onBack}>
            {text.exhibit.back}
          </Button>
        )}
      </div>
    </Still>
  );
}

/** The first steps of a game's course. One on what differs needs the usual rules first. */
function ShortLesson({ rules, onEnd }: { rules: string; onEnd: () => void }): JSX.Element {
  const [taken, setTaken] = useState(0);
  const { value: courses = [], error } = useCourses();
  const own = courseFor(rules, courses);
  const basics = own?.after ? courseFor(own.after, courses) : undefined;
  const steps = [basics, own].flatMap((course) => {
    const count = basics && course === own ? 1 : LESSON_STEPS;
    return course
      ? stepsOf(course, undefined)
          .slice(0, count)
          .map((step) => ({ rules: course.rules, step }))
      : [];
  });
  const shown = steps[taken];
  if (!shown) return <Pending error={error} />;
  return (
    <LessonStep
      key={taken}
      {...shown}
      onNext={() => (taken + 1 < steps.length ? setTaken(taken + 1) : onEnd())}
    >
      <Button icon="previous" onClick={onEnd}>
        {text.exhibit.back}
      </Button>
    </LessonStep>
  );
}
