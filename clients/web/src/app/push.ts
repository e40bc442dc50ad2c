// The service worker and Web Push, where the browser has them. Over plain HTTP it has neither.
/* eslint-disable browsers/scripts -- Nothing here runs unless the browser has it. */

import type { Notice, Welcome } from '@ludus/client';
import { language, text } from '../text/index.js';
import { WORDS_CACHE, type WorkerWords } from '../worker-words.js';
import { Cell } from './cell.js';
import { ROOT } from './routes.js';
import { client, inbox } from './session.js';
import { recall, remember } from './storage.js';

export const pushState = new Cell<'impossible' | 'off' | 'on'>('impossible');

let worker: ServiceWorkerRegistration | undefined;

export async function startWorker(): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  // Only now, so that it does not hold up a first visit.
  const welcome = await client.ready();
  await leaveWords();
  await navigator.serviceWorker.register(`${ROOT.href}sw.js`);
  worker = await navigator.serviceWorker.ready;
  if (!('PushManager' in window)) return;
  inbox.follow((notices) => void closeStale(notices));
  client.on('welcome', (again) => void reconcile(again).catch(() => undefined));
  await reconcile(welcome);
}

async function leaveWords(): Promise<void> {
  const { turn, lowTime, began, challenge } = text.push;
  const gap = { name: '{name}' };
  const words: WorkerWords = {
    language: language.tag,
    offline: text.link.offline,
    turn: turn(gap),
    low_time: lowTime(gap),
    began: began(gap),
    challenge: challenge(gap),
  };
  await (await caches.open(WORDS_CACHE)).put(ROOT.href, new Response(JSON.stringify(words)));
}

/** Renews a subscription that the server has dropped, and ends one that was another player's. */
async function reconcile({ player, push_key: key, pushing }: Welcome): Promise<void> {
  const allowed = key !== undefined && Notification.permission !== 'denied';
  const [owner, oldKey] = String(recall('push')).split(' ');
  pushState.set(allowed ? 'off' : 'impossible');
  if (owner !== player.id) {
    await (await worker?.pushManager.getSubscription())?.unsubscribe();
  } else if (allowed && Notification.permission === 'granted') {
    const stands = pushing && oldKey === key && (await worker?.pushManager.getSubscription());
    if (!stands) await subscribe();
    pushState.set('on');
  }
}

async function subscribe(): Promise<void> {
  const { player, push_key: key } = await client.ready();
  await (await worker?.pushManager.getSubscription())?.unsubscribe();
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const { endpoint = '', keys = {} } =
    (await worker?.pushManager.subscribe(options))?.toJSON() ?? {};
  await client.notices.subscribe({
    endpoint,
    p256dh: keys['p256dh'] ?? '',
    auth: keys['auth'] ?? '',
  });
  remember('push', `${player.id} ${key}`);
}

/** Browsers ask their user only straight after a tap. */
export async function turnPushOn(): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') throw new Error(text.push.denied);
  await subscribe();
  pushState.set('on');
}

export async function turnPushOff(): Promise<void> {
  await client.notices.unsubscribe();
  remember('push', null);
  pushState.set('off');
  await (await worker?.pushManager.getSubscription())?.unsubscribe();
}

async function closeStale(notices: Notice[]): Promise<void> {
  for (const shown of (await worker?.getNotifications()) ?? []) {
    if (!notices.some(({ summary }) => summary?.match === shown.tag)) shown.close();
  }
}
