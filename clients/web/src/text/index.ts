// The words of the interface, in the reader's language. They are in protocol/languages, and
// docs/languages.md says how they get here.

import { revive, type Compiled, type Values } from './format.js';
import type { Messages } from './messages.js';

export interface Language {
  tag: string;
  /** In itself. A made-up language has none, and is not offered. */
  name?: string;
  direction: string;
  /** The scripts with its words: for any screen, for those that load later, and for refusals. */
  files: { first: string; later: string; refusals?: string };
}

/** The build fills this in, with English first. */
declare const LANGUAGES: [Language, ...Language[]];

export const languages = LANGUAGES;
export const language = { ...LANGUAGES[0] };
/** `Intl` may not know the language, as with Latin. */
export const locales: string[] = [];

export const text = {} as Messages;
export const refusals: Record<string, string | ((values: Values) => string) | undefined> = {};

export function list(items: string[], type: 'conjunction' | 'disjunction' = 'conjunction'): string {
  const last = items.at(-1) ?? '';
  if (items.length < 2) return last;
  if (Intl.ListFormat.supportedLocalesOf(language.tag).length > 0) {
    return new Intl.ListFormat(locales, { type }).format(items);
  }
  return text.list[type === 'conjunction' ? 'and' : 'or']({
    others: items.slice(0, -1).join(', '),
    last,
  });
}

export async function loadWords(part: keyof Language['files']): Promise<void> {
  const file = language.files[part];
  if (!file) return;
  const words = (await import(new URL(file, import.meta.url).href)) as { default: Compiled };
  Object.assign(part === 'refusals' ? refusals : text, revive(words.default, { locales, list }));
}

export function languageFor(tag: string): Language | undefined {
  const exact = LANGUAGES.find((each) => each.tag.toLowerCase() === tag.toLowerCase());
  return exact ?? LANGUAGES.find((each) => each.tag === tag.toLowerCase().split('-')[0]);
}

/** Takes the first of these tags that there is a language for, or else English. */
export function speak(wanted: readonly string[]): Promise<void> {
  Object.assign(language, wanted.map(languageFor).find(Boolean));
  locales.push(...(language.tag.startsWith('en') ? [] : [language.tag]), 'en-GB');
  Object.assign(document.documentElement, { lang: language.tag, dir: language.direction });
  return loadWords('first');
}

/** The message for a name that the server gave, which may be newer than this page. */
export function pick<Group extends object>(
  group: Group,
  key: string,
): Group[keyof Group] | undefined {
  return Object.hasOwn(group, key) ? group[key as keyof Group] : undefined;
}
