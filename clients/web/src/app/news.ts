// What happens in the player's matches while they look at something else.

import type { News, Notice, Paired, SeekTerms } from '@ludus/client';
import { isCorrespondence } from './correspondence.js';
import { text } from '../text/index.js';
import { Cell, useCell } from './cell.js';
import { attempt, notify } from './notices.js';
import { go, links, route } from './routes.js';
import { client, inbox } from './session.js';
import { playSound } from './sound.js';
import { RecentList } from './storage.js';

const NEWS_KEPT = 2;

/** The latest of each match, until it is opened or dismissed. */
export const news = new Cell<News[]>([]);
/** Whether this tab shows a match that cannot wait for its player. */
export const atBoard = new Cell(false);
/** The paired matches that this browser has been to. The server repeats `paired` on each visit. */
export const pairingsMet = new RecentList('paired');
/** Matches with other people whose end this browser has not shown. */
export const awaitedResults = new RecentList('awaited');

const soughtHere = new Set<string>();

/** What waits in the inbox, but for the match that is on the screen. */
export function useWaiting(): Notice[] {
  const shown = useCell(route);
  const open = shown.screen === 'match' || shown.screen === 'club' ? shown.id : undefined;
  return useCell(inbox).filter(
    ({ summary, tournament }) => (summary?.match ?? tournament?.club) !== open,
  );
}

export function dismissNews(match: string): void {
  news.set(news.value.filter(({ summary }) => summary.match !== match));
}

function report(item: News): void {
  dismissNews(item.summary.match);
  news.set([...news.value, item].slice(-NEWS_KEPT));
  if (item.event === 'began') playSound('start');
}

async function reportBegun(match: string): Promise<void> {
  const summary = (await client.matches()).find((each) => each.match === match);
  if (summary && location.href !== links.match(match)) {
    report({ type: 'news', event: 'began', summary });
  }
}

export async function seek(terms: SeekTerms): Promise<void> {
  soughtHere.add(await client.seek(terms));
  if (isCorrespondence(terms.clock)) notify(text.lobby.lasts);
}

function followPairing({ seek: id, match }: Paired): void {
  const expected = soughtHere.has(id);
  const isInInbox = client.notices.inbox.some(
    ({ summary }) => summary?.match === match && isCorrespondence(summary.time_control),
  );
  if (!expected && (isInInbox || pairingsMet.items.includes(match))) return;
  if (atBoard.value || (document.hidden && !expected)) {
    attempt(reportBegun(match));
    return;
  }
  pairingsMet.add(match);
  go(links.match(match));
  playSound('start');
}

client.on('news', report);
client.on('paired', followPairing);
route.follow((shown) => shown.screen === 'match' && dismissNews(shown.id));
