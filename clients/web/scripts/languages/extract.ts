// The English of the games and the lessons is written elsewhere. Translators need it as messages.

import { readdirSync, readFileSync } from 'node:fs';
import type { Catalogue } from '../../../js/src/protocol.js';
import { pathOf, type Texts } from './folders.js';

/** The server finds a translation by its English, so each text is listed once. */
function unique(entries: [string, string | undefined][]): Texts {
  const keys = new Map<string, string>();
  for (const [key, text] of entries) {
    if (text && !keys.has(text)) keys.set(text, key);
  }
  return Object.fromEntries([...keys].map(([text, key]) => [key, text]));
}

export function gameTexts({ games, families = [] }: Catalogue): Texts {
  const fields = (
    prefix: string,
    texts: Record<string, string | undefined>,
  ): [string, string | undefined][] =>
    Object.entries(texts).map(([key, text]) => [`${prefix}.${key}`, text]);
  const ofGames = games.flatMap(
    ({ id, name, summary, history, goal, other_names: others, parameters }) => [
      ...fields(id, { name, summary, history, goal }),
      ...others.flatMap((other, index) => fields(id, { [`otherName${index + 1}`]: other })),
      ...parameters.flatMap(({ symbol, name: size, note }) =>
        fields(id, { [`size${symbol}`]: size, [`note${symbol}`]: note }),
      ),
    ],
  );
  const ofFamilies = families.flatMap(({ id, name, reconstructions }) => [
    ...fields(id, { family: name }),
    ...reconstructions.flatMap(({ rules, name: shortName, by, difference }) =>
      fields(rules, { shortName, by, difference }),
    ),
  ]);
  return unique([...ofGames, ...ofFamilies]);
}

const slugOf = (title: string): string =>
  title.toLowerCase().replace(/\W+/g, '-').replace(/-$/, '');

function courseTexts(course: string, file: string): [string, string][] {
  const counts = new Map<string, number>();
  let step = '';
  return [...file.matchAll(/^(Part|Step|Say|Then|Hint|Wrong|Done)[^:\n]*: (.*)/gm)].map(
    ([, name = '', text = '']) => {
      if (name === 'Step' || name === 'Part') step = slugOf(text);
      const key = `${course}.${step}.${name.toLowerCase()}`;
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      return [count > 1 ? key + count : key, text];
    },
  );
}

export function lessonTexts(): Texts {
  const folder = 'server/lessons/courses';
  const names = readdirSync(pathOf(folder)).sort();
  return unique(
    names.flatMap((name) =>
      courseTexts(name.replace('.txt', ''), readFileSync(pathOf(folder, name), 'utf8')),
    ),
  );
}
