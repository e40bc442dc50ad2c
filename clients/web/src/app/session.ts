// The page's one client, and who it is.

import {
  Client,
  connect,
  type Match,
  type MatchSummary,
  type Notice,
  type OwnSeek,
  type Player,
} from '@ludus/client';
import { language, text } from '../text/index.js';
import { Cell } from './cell.js';
import { keepToken } from './keepsake.js';
import { notify } from './notices.js';
import { FIRST_PATH, ROOT } from './routes.js';
import { onChangeElsewhere, recall, remember } from './storage.js';

const token = recall('token');

export const client = new Client(ROOT.href, {
  token: typeof token === 'string' ? token : undefined,
  // A diagram in a frame needs no socket, and a page may have dozens.
  lazy: FIRST_PATH[0] === 'embed',
  timing: { maxRetryMs: 4000 },
  language: language.tag === 'en' ? undefined : language.tag,
});
export const linkStatus = new Cell(client.status);
export const player = new Cell<Player | undefined>(undefined);
export const seeks = new Cell<OwnSeek[]>([]);
export const inbox = new Cell<Notice[]>([]);
/** Whether this browser came with no identity. */
export const isNewHere = token === null;
export const challenges = new Cell<MatchSummary[]>([]);

client.on('welcome', (welcome) => {
  // Only the first greeting is kept: another tab may since have become someone else.
  if (!player.value && remember('token', welcome.token)) keepToken(welcome.token);
  player.set(welcome.player);
});
client.on('player', (changed) => player.set(changed));
client.on('challenges', (waiting) => challenges.set(waiting));
client.on('inbox', (notices) => inbox.set(notices));
client.on('seeks', (open) => seeks.set(open));
client.on('status', (status) => {
  const forgotten = status.state === 'closed' && status.error.code === 'bad_token';
  // Another tab may have stored a newer identity already.
  const replaced = ![null, client.token ?? token].includes(recall('token'));
  if (forgotten && (replaced || remember('token', false))) location.reload();
  else linkStatus.set(status);
});
onChangeElsewhere('token', (newer) => {
  if (typeof newer === 'string' && newer !== client.token) location.reload();
});
if (token === false) notify(text.link.forgotten);

addEventListener('online', () => client.retryNow());
document.addEventListener('visibilitychange', () => document.hidden || client.retryNow());

/** An address on this server, as others reach it. */
export function publicLink(path: string): string {
  return client.welcome?.public_url ? `${client.welcome.public_url}/${path}` : ROOT.href + path;
}

export async function rename(name: string): Promise<void> {
  await client.rename(name);
  player.set(client.player);
}

/** Becomes the player who made this code on another device. */
export async function adoptIdentity(code: string): Promise<void> {
  const arrival = await connect(ROOT.href, { code });
  arrival.close();
  await client.notices.unsubscribe();
  if (!remember('token', arrival.token)) throw new Error(text.you.noStorage);
  location.reload();
}

/** Runs a request that makes the client somebody else, then starts the page afresh as them. */
export async function switchPlayer(request: Promise<void>): Promise<void> {
  await request;
  remember('clubs', []);
  if (remember('token', client.token)) location.reload();
}

const holders = new Map<string, number>();

/** Watches a match until all who hold it have let go, since they share one subscription. */
export function holdMatch(id: string): { match: Promise<Match>; release: () => void } {
  holders.set(id, (holders.get(id) ?? 0) + 1);
  const match = client.watch(id);
  const release = (): void => {
    const left = (holders.get(id) ?? 1) - 1;
    if (left > 0) holders.set(id, left);
    else holders.delete(id);
    match.then((held) => (holders.has(id) ? undefined : held.unwatch())).catch(() => undefined);
  };
  return { match, release };
}
