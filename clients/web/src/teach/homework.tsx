import type { CourseOutline, Homework, Pupil } from '@ludus/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { titleOf, usePuzzleSets } from '../app/catalogue.js';
import { useOneAtATime } from '../app/hooks.js';
import { client } from '../app/session.js';
import { homeworkTitle } from '../club/homework.js';
import { stepsOf, useCourses } from '../learn/courses.js';
import { text } from '../text/index.js';
import { Button, Select } from '../ui/controls.js';
import { Confirmed } from '../ui/question.js';
import type { Props } from './props.js';

const COUNTS = ['3', '5', '10', '20'];
const MOST_ITEMS = 30;

function stepIds(course: CourseOutline | undefined): string[] {
  return course
    ? stepsOf(course, undefined)
        .map(({ id }) => id)
        .slice(0, MOST_ITEMS)
    : [];
}

/** The ids of a set's puzzles, from the start of one third of its difficulty on. */
async function puzzlesFrom(rules: string, third: number): Promise<string[]> {
  const { puzzles, count } = await client.api.puzzles(rules);
  for (let page = 1; puzzles.length < count; page++) {
    puzzles.push(...(await client.api.puzzles(rules, page)).puzzles);
  }
  puzzles.sort((one, other) => one.difficulty - other.difficulty);
  return puzzles.slice(Math.floor((third * puzzles.length) / 3)).map(({ id }) => id);
}

export function HomeworkPage(props: Props): JSX.Element {
  return (
    <>
      <Setter {...props} />
      {props.classroom.homework.length > 0 && <Marks {...props} />}
    </>
  );
}

function Setter({ room, classroom, games }: Props): JSX.Element {
  const courses = useCourses().value ?? [];
  const sets = usePuzzleSets().value?.sets ?? [];
  const options = [
    ...courses.map(({ rules }): [string, string] => [
      `lesson ${rules}`,
      text.teach.courseOf({ game: titleOf(rules, games) }),
    ]),
    ...sets.map(({ rules }): [string, string] => [
      `puzzles ${rules}`,
      text.teach.puzzlesOf({ game: titleOf(rules, games) }),
    ]),
  ];
  const [chosen, choose] = useState<string>();
  const [count, setCount] = useState('5');
  const [third, setThird] = useState('0');
  const run = useOneAtATime();
  const what = chosen ?? options[0]?.[0] ?? '';
  const [kind, rules = ''] = what.split(' ');
  const set = async (): Promise<void> => {
    if (kind === 'lesson') {
      return room.setHomework({
        kind,
        rules,
        items: stepIds(courses.find((each) => each.rules === rules)),
      });
    }
    const used = classroom.homework.flatMap(({ items }) => items);
    const fresh = (await puzzlesFrom(rules, Number(third))).filter((id) => !used.includes(id));
    if (fresh.length === 0) throw new Error(text.teach.allSet);
    return room.setHomework({ kind: 'puzzles', rules, items: fresh.slice(0, Number(count)) });
  };
  return (
    <section class="panel whole" aria-label={text.teach.setHomework}>
      <div class="terms">
        <Select label={text.teach.what} value={what} options={options} onChange={choose} />
        {kind === 'puzzles' && (
          <>
            <Select
              label={text.teach.howMany}
              value={count}
              options={COUNTS.map((each) => [each, each])}
              onChange={setCount}
            />
            <Select
              label={text.teach.howHard}
              value={third}
              options={Object.values(text.teach.levels).map((words, index) => [
                String(index),
                words,
              ])}
              onChange={setThird}
            />
          </>
        )}
        <Button look="primary" idle={courses.length === 0} onClick={() => run(set)}>
          {text.teach.setHomework}
        </Button>
      </div>
      <p class="aside">{text.teach.homeworkLead}</p>
    </section>
  );
}

function markOf(pupil: Pupil, { kind, items }: Homework, index: number): string {
  const { done, solved } = pupil.homework[index] ?? { done: 0, solved: 0 };
  const right = kind === 'puzzles' && done > 0 ? [text.teach.right({ solved })] : [];
  return [
    text.teach.progress({ done, total: items.length, finished: done === items.length }),
    ...right,
  ].join(', ');
}

function Marks({ room, classroom: { homework, hosts }, desk, games }: Props): JSX.Element {
  const pupils = desk.pupils
    .filter(({ id, pending }) => !pending && !hosts.some((host) => host.id === id))
    .sort((one, other) => one.name.localeCompare(other.name));
  return (
    <section class="panel whole">
      <h2>{text.teach.whoHasDone}</h2>
      <div class="marks" role="group" aria-label={text.teach.whoHasDone} tabIndex={0}>
        <table class="ranking">
          <thead>
            <tr>
              <th>{text.club.columns.player}</th>
              {homework.map((each) => (
                <th key={each.homework}>
                  {homeworkTitle(each, games)}
                  <Confirmed
                    look="quiet"
                    icon="cross"
                    label={text.teach.takeDownWhat({ title: homeworkTitle(each, games) })}
                    question={text.teach.reallyTakeDown}
                    answer={text.teach.takeDown}
                    onConfirm={() => room.dropHomework(each.homework)}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {pupils.map((pupil) => (
              <tr key={pupil.id}>
                <th scope="row">
                  <bdi>{pupil.name}</bdi>
                </th>
                {homework.map((each, index) => (
                  <td key={each.homework}>{markOf(pupil, each, index)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
