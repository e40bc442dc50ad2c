// What people share has a real path, so that its link gets a preview. Other screens are in the hash.

import { Cell } from './cell.js';

/** Where the server is, with a final slash. The script is always one folder below it. */
export const ROOT = new URL('..', import.meta.url);

export const SERVER_NAME =
  document.querySelector<HTMLMetaElement>('[name=application-name]')?.content ?? '';

/** The parts of the page's path below the root, as it was loaded. */
export const FIRST_PATH = location.pathname.slice(ROOT.pathname.length).split('/').map(decoded);
/** A frame or a kiosk. It knows nothing of this browser's player, and has no links. */
export const IS_EXHIBIT = self !== top || FIRST_PATH[0] === 'embed' || FIRST_PATH[0] === 'kiosk';
export const OFFERS_EMBEDS = document.querySelector('[name=ludus-embeds][content=on]') !== null;

/** Paths that the build fills in. */
declare const LICENCES: string;
declare const STYLES: Record<string, string>;

const PLAIN_SCREENS = [
  'about',
  'inbox',
  'moderation',
  'past',
  'record',
  'tournaments',
  'you',
] as const;

export type Route =
  | { screen: 'home' | (typeof PLAIN_SCREENS)[number] }
  | { screen: 'match' | 'game' | 'family' | 'player' | 'ratings' | 'wall'; id: string }
  | { screen: 'clubs'; code: string }
  | { screen: 'club'; id: string; part: string }
  | { screen: 'learn' | 'puzzles' | 'print'; rules: string; id: string }
  | { screen: 'analysis'; id: string; query: string };

export const links = {
  home: ROOT.href,
  about: `${ROOT.href}#/about`,
  inbox: `${ROOT.href}#/inbox`,
  moderation: `${ROOT.href}#/moderation`,
  clubs: `${ROOT.href}#/clubs`,
  tournaments: `${ROOT.href}#/tournaments`,
  past: `${ROOT.href}#/past`,
  record: `${ROOT.href}#/record`,
  you: `${ROOT.href}#/you`,
  licences: ROOT.href + LICENCES,
  style: (screen: string): string => ROOT.href + (STYLES[screen] ?? ''),
  analysis: (rules: string, query = ''): string =>
    `${ROOT.href}#/analysis/${rules}${query && '?'}${query}`,
  game: (rules: string): string => `${ROOT.href}g/${rules}`,
  family: (rules: string): string => `${ROOT.href}#/family/${rules}`,
  learn: (...path: string[]): string => [`${ROOT.href}#/learn`, ...path].join('/'),
  puzzles: (rules?: string, id?: string): string =>
    id ? `${ROOT.href}p/${rules}~${id}` : `${ROOT.href}#/puzzles${rules ? `/${rules}` : ''}`,
  print: (...path: string[]): string => [`${ROOT.href}#/print`, ...path].join('/'),
  ratings: (rules = ''): string => `${ROOT.href}#/ratings/${rules}`,
  player: (name: string): string => `${ROOT.href}#/players/${encodeURIComponent(name)}`,
  match: (id: string): string => `${ROOT.href}m/${id}`,
  club: (id: string, part = ''): string => `${ROOT.href}c/${id}${part && '#/'}${part}`,
  wall: (id: string): string => `${ROOT.href}c/${id}#/wall`,
  download: (id: string): string => `${ROOT.href}api/matches/${id}/record`,
};

/** A broken escape stays as it is, and so names nobody. */
function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function readRoute(): Route {
  const [folder, inner] = location.pathname.slice(ROOT.pathname.length).split('/');
  const [place = '', ...query] = location.hash.split('?');
  const [, screen, id, ...rest] = place.split('/');
  if (folder === 'm' && inner) return { screen: 'match', id: inner };
  if (folder === 'g' && inner) return { screen: 'game', id: decoded(inner) };
  if (folder === 'p' && inner) {
    const [rules = '', puzzle = ''] = decoded(inner).split('~');
    return { screen: 'puzzles', rules, id: puzzle };
  }
  if (folder === 'c' && inner) {
    return screen === 'wall'
      ? { screen, id: inner }
      : { screen: 'club', id: inner, part: screen ?? '' };
  }
  if (screen === 'clubs') return { screen, code: decoded(id ?? '') };
  if (screen === 'games' && id) return { screen: 'game', id };
  if (screen === 'family' && id) return { screen, id: decoded(id) };
  if (screen === 'analysis' && id) return { screen, id: decoded(id), query: query.join('?') };
  if (screen === 'learn' || screen === 'puzzles' || screen === 'print')
    return { screen, rules: decoded(id ?? ''), id: rest.join('/') };
  if (screen === 'ratings') return { screen, id: id ?? '' };
  if (screen === 'players' && id) return { screen: 'player', id: decoded(id) };
  return { screen: PLAIN_SCREENS.find((each) => each === screen) ?? 'home' };
}

export const route = new Cell(readRoute());

/** Changes the screen's address without a new place in the history. */
export function stay(link: string): void {
  history.replaceState(null, '', link);
}

export function go(link: string): void {
  if (link !== location.href) history.pushState(null, '', link);
  route.set(readRoute());
  scrollTo(0, 0);
}

/** Follows a plain click on one of our own links without loading the page again. */
function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link?.href.startsWith(ROOT.href) || link.matches('[download], [target]') || modified) return;
  event.preventDefault();
  go(link.href);
}

addEventListener('click', followLink);
addEventListener('popstate', () => route.set(readRoute()));
