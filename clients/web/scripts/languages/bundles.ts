// What the build makes of the languages.

import type { Part } from '../../src/text/format.js';
import {
  digestOf,
  nest,
  readCatalogue,
  translatedTags,
  type Catalogue,
  type Texts,
} from './folders.js';
import { changeParts, changeProse, MADE_UP, type MadeUp } from './made-up.js';
import { partsOf } from './messages.js';

/** Only screens that are loaded when they are opened use these groups. */
const LATER = /^(about|analysis|exhibit|learn|moderation|paper|teach)\./;

export interface Bundle extends Pick<Catalogue, 'tag' | 'name' | 'direction'> {
  /** For the page. English refusals are the server's own messages. */
  scripts: { first: string; later: string; refusals?: string };
  /** For the server's Phrasebook. */
  phrases?: string;
}

function scriptOf(english: Texts, own: Texts, change?: MadeUp['change']): string {
  const compile = ([key, source]: [string, string]): [string, string | Part[]] => {
    const written = partsOf(own[key] ?? source);
    const parts = change ? changeParts(written, change) : written;
    return [key, parts.every((part) => typeof part === 'string') ? parts.join('') : parts];
  };
  return `export default ${JSON.stringify(nest(Object.entries(english).map(compile)))}`;
}

function phrasesOf(english: Catalogue, own: Catalogue, change?: MadeUp['change']): string {
  const entries = (['games', 'lessons', 'pages'] as const).flatMap((kind) =>
    Object.entries(english[kind]).map(([key, source]) => [
      digestOf(source),
      change ? changeProse(source, change) : own[kind][key],
    ]),
  );
  return JSON.stringify(Object.fromEntries(entries));
}

function bundleOf(english: Catalogue, own: Catalogue, change?: MadeUp['change']): Bundle {
  const { tag, name, direction } = own;
  const script = (later: boolean): string => {
    const wanted = Object.entries(english.interface).filter(([key]) => LATER.test(key) === later);
    return scriptOf(Object.fromEntries(wanted), own.interface, change);
  };
  const scripts = { first: script(false), later: script(true) };
  if (tag === 'en') return { tag, name, direction, scripts };
  const refusals = scriptOf(english.refusals, own.refusals, change);
  return {
    tag,
    name,
    direction,
    scripts: { ...scripts, refusals },
    phrases: phrasesOf(english, own, change),
  };
}

/** English comes first, and stands in for whatever another language lacks. */
export function bundles(): Bundle[] {
  const english = readCatalogue('en');
  return [
    ...[english, ...translatedTags().map(readCatalogue)].map((own) => bundleOf(english, own)),
    ...MADE_UP.map(({ change, ...own }) =>
      bundleOf(english, { ...english, ...own, name: undefined }, change),
    ),
  ];
}
