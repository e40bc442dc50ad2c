import type { ClubRoom, GameEntry, Homework } from '@ludus/client';
import type { JSX } from 'preact';
import { titleOf } from '../app/catalogue.js';
import { links } from '../app/routes.js';
import { useDone, type Done } from '../learn/progress.js';
import { text } from '../text/index.js';

export function homeworkTitle({ kind, rules, items }: Homework, games: GameEntry[]): string {
  const game = titleOf(rules, games);
  return kind === 'lesson'
    ? text.club.course({ game })
    : text.club.puzzles({ game, count: items.length });
}

function itemsLeft({ kind, rules, items }: Homework, done: Done): string[] {
  const own = <Each extends { rules: string }>(all: Each[]): Each[] =>
    all.filter((each) => each.rules === rules);
  const finished =
    kind === 'lesson'
      ? own(done.lessons).map(({ step }) => step)
      : own(done.puzzles).map(({ puzzle }) => puzzle);
  return items.filter((item) => !finished.includes(item));
}

/** What the host has set. Each piece leads to its first item that is not done. */
export function OwnHomework({
  room,
  games,
}: {
  room: ClubRoom;
  games: GameEntry[];
}): JSX.Element | null {
  const all = room.state.classroom?.homework ?? [];
  const done = useDone();
  if (all.length === 0 || !done) return null;
  const draw = (homework: Homework): JSX.Element => {
    const { kind, rules, items } = homework;
    const left = itemsLeft(homework, done);
    const link = kind === 'lesson' ? links.learn : links.puzzles;
    return (
      <li key={homework.homework}>
        <a class="entry" href={link(rules, left[0] ?? items[0] ?? '')}>
          <span class="about">
            <b>{homeworkTitle(homework, games)}</b>
            <small>
              {text.club.doneOf({ done: items.length - left.length, total: items.length })}
            </small>
          </span>
          <span class={left.length > 0 ? 'tag urgent' : 'tag'}>
            {left.length > 0 ? text.club.toDo : text.club.done}
          </span>
        </a>
      </li>
    );
  };
  return (
    <section class="panel friendlies filled" aria-label={text.club.homework}>
      <h2>{text.club.homework}</h2>
      <ul class="entries">{all.map(draw)}</ul>
    </section>
  );
}
