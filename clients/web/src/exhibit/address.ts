// An exhibit is set up by its address alone. A mistake in it throws, and names the parameter.

import { text } from '../text/index.js';

const query = new URLSearchParams(location.search);

export function mistakeIn(name: string): Error {
  return new Error(text.exhibit.badAddress({ parameter: name, value: query.get(name) ?? '' }));
}

export function textIn(name: string): string | undefined {
  return query.get(name) || undefined;
}

export function listIn(name: string): string[] | undefined {
  return textIn(name)
    ?.split(/[\s,]+/)
    .filter(Boolean);
}

export function choiceIn<Choice extends string>(
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const given = textIn(name);
  const choice = choices.find((each) => each === given);
  if (given && !choice) throw mistakeIn(name);
  return choice;
}

export function numberIn(name: string, least: number, most: number): number | undefined {
  if (!textIn(name)) return undefined;
  const number = Number(textIn(name));
  if (!Number.isInteger(number) || number < least || number > most) throw mistakeIn(name);
  return number;
}

export function botLevel(): number {
  return numberIn('level', 1, 5) ?? 1;
}
