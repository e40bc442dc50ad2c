// What can be wrong with a translation.

import { join } from 'node:path';
import {
  digestOf,
  folderOf,
  KINDS,
  readCatalogue,
  readJson,
  type Catalogue,
  type Kind,
} from './folders.js';
import { partsOf, placeholdersIn, type Placeholder } from './messages.js';

export { readCatalogue };

/** For each kind and key, a short digest of the English that was translated. */
export type Sources = Partial<Record<Kind, Record<string, string>>>;

export const sourcesPath = (tag: string): string => join(folderOf(tag), 'translated-from.json');

export function sourcesOf(english: Catalogue): Sources {
  const digests = (kind: Kind): object =>
    Object.fromEntries(
      Object.entries(english[kind]).map(([key, text]) => [key, digestOf(text).slice(0, 6)]),
    );
  return Object.fromEntries(KINDS.map((kind) => [kind, digests(kind)]));
}

function namesOf(placeholders: Placeholder[]): string {
  return [...new Set(placeholders.map(([name]) => name))].sort().join(', ') || 'none';
}

function messageFault(source: string, translation: string): string | undefined {
  const due = placeholdersIn(partsOf(source)).filter(([name]) => name !== '_');
  const used = placeholdersIn(partsOf(translation));
  if (namesOf(used) !== namesOf(due))
    return `has the placeholders ${namesOf(used)}, and needs ${namesOf(due)}`;
  for (const [name, kind, options = {}] of used) {
    const isSide = name === 'side' || name === 'enemy';
    const choices = isSide
      ? ['white', 'black']
      : due.flatMap(([other, how, own]) =>
          other === name && how === 'select' ? Object.keys(own ?? {}) : [],
        );
    if (choices.length > 0 !== (kind === 'select'))
      return `must use ${name} ${choices.length > 0 ? 'in' : 'without'} a select`;
    const stray = Object.keys(options).find(
      (key) => kind === 'select' && key !== 'other' && !choices.includes(key),
    );
    if (stray) return `has a case ${stray} that ${name} never is`;
  }
  return undefined;
}

const diagramsIn = (page: string): string =>
  (page.match(/^```[^]*?^```/gm) ?? []).join().replaceAll('\r', '');

function textFault(kind: Kind, source: string, translation: string): string | undefined {
  if (kind === 'pages')
    return diagramsIn(source) === diagramsIn(translation)
      ? undefined
      : 'has other diagrams than the English page';
  try {
    return kind === 'interface' || kind === 'refusals'
      ? messageFault(source, translation)
      : undefined;
  } catch (error) {
    return `is not ICU MessageFormat: ${(error as Error).message}`;
  }
}

export function faultsOf(
  english: Catalogue,
  own: Catalogue,
  sources: Sources = readJson(sourcesPath(own.tag)),
): string[] {
  const now = sourcesOf(english);
  const faultOf = (kind: Kind, key: string): string | undefined => {
    const [source, translation] = [english[kind][key], own[kind][key]];
    if (source === undefined) return 'is not in English';
    if (!translation) return 'is missing';
    const isStale = sources[kind]?.[key] !== now[kind]?.[key];
    return (
      textFault(kind, source, translation) ??
      (isStale ? 'has changed in English since it was translated' : undefined)
    );
  };
  return KINDS.flatMap((kind) =>
    Object.keys({ ...english[kind], ...own[kind] }).flatMap((key) => {
      const fault = faultOf(kind, key);
      return fault ? [`${own.tag}: ${kind}: ${key} ${fault}`] : [];
    }),
  );
}
