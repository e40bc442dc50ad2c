// The lists of courses and of puzzles, and the way to each.

import type { CourseOutline, GameEntry } from '@ludus/client';
import type { JSX } from 'preact';
import { gameOf, titleOf, useGames, usePuzzleSets } from '../app/catalogue.js';
import { useTitle } from '../app/hooks.js';
import { links } from '../app/routes.js';
import { Emblem } from '../board/emblem.js';
import { text } from '../text/index.js';
import { Pending } from '../ui/pending.js';
import { stepsOf, useCourses } from './courses.js';
import { LessonScreen } from './lesson.js';
import { useDone } from './progress.js';
import { PuzzleScreen } from './puzzle.js';

interface ScreenProps {
  screen: string;
  rules: string;
  id: string;
}

export function LearnScreen({ screen, rules, id }: ScreenProps): JSX.Element {
  if (!rules) return <Overview puzzlesFirst={screen === 'puzzles'} />;
  return screen === 'learn' ? (
    <LessonScreen rules={rules} id={id} />
  ) : (
    <PuzzleScreen rules={rules} id={id} />
  );
}

function Overview({ puzzlesFirst }: { puzzlesFirst: boolean }): JSX.Element {
  const games = useGames();
  const courses = useCourses();
  const puzzles = usePuzzleSets();
  const done = useDone();
  useTitle(puzzlesFirst ? text.learn.puzzle.title : text.learn.title);
  if (!games.value || !courses.value || !puzzles.value) {
    return <Pending error={games.error ?? courses.error ?? puzzles.error} />;
  }
  const courseRow = (course: CourseOutline): Row => {
    const steps = stepsOf(course, done);
    const note = text.learn.progress({
      done: steps.filter((step) => step.done).length,
      total: steps.length,
    });
    return { rules: course.rules, href: links.learn(course.rules), note };
  };
  const puzzleRows = puzzles.value.sets.map(({ rules, count }) => {
    const solved = done?.puzzles.filter((each) => each.rules === rules && each.solved).length;
    return {
      rules,
      href: links.puzzles(rules),
      note: text.learn.puzzle.set({ solved: solved ?? 0, total: count }),
    };
  });
  const sections = [
    <section key="lessons">
      <h1>{text.learn.title}</h1>
      <p>{text.learn.lead}</p>
      <Rows games={games.value} rows={courses.value.filter(({ after }) => !after).map(courseRow)} />
      <h2>{text.learn.otherCourses}</h2>
      <Rows games={games.value} rows={courses.value.filter(({ after }) => after).map(courseRow)} />
    </section>,
    <section key="puzzles">
      <h1>{text.learn.puzzle.title}</h1>
      <p>{text.learn.puzzle.lead}</p>
      <Rows games={games.value} rows={puzzleRows} />
    </section>,
  ];
  return <div class="page overview">{puzzlesFirst ? sections.reverse() : sections}</div>;
}

interface Row {
  rules: string;
  href: string;
  note: string;
}

function Rows({ rows, games }: { rows: Row[]; games: GameEntry[] }): JSX.Element {
  return (
    <ul class="entries">
      {rows.map(({ rules, href, note }) => (
        <li key={rules}>
          <a class="entry" href={href}>
            <Emblem game={gameOf(rules, games)} />
            <span class="about">
              <b>{titleOf(rules, games)}</b>
              <small>{note}</small>
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
