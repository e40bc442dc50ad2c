// A language as its folder has it.

import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The project's folder. load.js fills it in. */
declare const ROOT: string;

export const pathOf = (...parts: string[]): string => join(ROOT, ...parts);
export const folderOf = (tag: string): string => pathOf('protocol/languages', tag);

/** Texts by their keys, with dots between a nested key's parts. A page's key is its path. */
export type Texts = Record<string, string>;

export const KINDS = ['interface', 'refusals', 'games', 'lessons', 'pages'] as const;
export type Kind = (typeof KINDS)[number];

export interface Catalogue extends Record<Kind, Texts> {
  tag: string;
  name?: string;
  direction: string;
}

export const digestOf = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 16);

/** Without any byte order mark. Absent, it is empty. */
export function readJson(path: string): object {
  try {
    return existsSync(path)
      ? (JSON.parse(new TextDecoder().decode(readFileSync(path))) as object)
      : {};
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`);
  }
}

function flatten(tree: object, prefix = ''): [string, string][] {
  return Object.entries(tree).flatMap(
    ([key, each]: [string, object | string]): [string, string][] =>
      typeof each === 'string' ? [[prefix + key, each]] : flatten(each, `${prefix}${key}.`),
  );
}

export function nest<Leaf>(entries: [string, Leaf][]): object {
  const tree = {};
  for (const [path, leaf] of entries) {
    const keys = path.split('.');
    const last = keys.pop() ?? '';
    let group: Record<string, unknown> = tree;
    for (const key of keys) group = (group[key] ??= {}) as typeof group;
    group[last] = leaf;
  }
  return tree;
}

function readPages(folder: string): Texts {
  const paths = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: 'utf8' })
    : [];
  const pages = paths.filter((path) => path.endsWith('.md')).sort();
  return Object.fromEntries(
    pages.map((path) => [path, new TextDecoder().decode(readFileSync(join(folder, path)))]),
  );
}

export function readCatalogue(tag: string): Catalogue {
  const read = (kind: string): Texts =>
    Object.fromEntries(flatten(readJson(join(folderOf(tag), `${kind}.json`))));
  const { name = tag, direction = 'ltr' } = read('language');
  return {
    ...{ tag, name, direction },
    interface: read('interface'),
    refusals: read('refusals'),
    games: read('games'),
    lessons: read('lessons'),
    pages: readPages(tag === 'en' ? pathOf('engine/games') : join(folderOf(tag), 'pages')),
  };
}

export function translatedTags(): string[] {
  return readdirSync(folderOf('')).filter(
    (tag) => tag !== 'en' && existsSync(join(folderOf(tag), 'language.json')),
  );
}
