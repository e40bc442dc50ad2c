// The service worker: it shows pushes, and says so when the server cannot be reached. It keeps no
// copy of the page, so a new version is there at the next load.

import type { PushPayload } from '@ludus/client';
import { WORDS_CACHE, type WorkerWords } from '../src/worker-words.js';

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;

async function readWords(): Promise<Partial<WorkerWords>> {
  const kept = await caches.match(scope, { cacheName: WORDS_CACHE });
  return kept ? ((await kept.json()) as WorkerWords) : {};
}

async function offlinePage(): Promise<Response> {
  const { language = '', offline = '' } = await readWords();
  const page = `<!doctype html><html lang="${language}" dir="auto"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<title>Ludus</title><body style="font:1.2rem system-ui;margin:30vh 1.5rem;text-align:center">
<main><h1>Ludus</h1><p role="status">${offline}</p></main>
<script>const retry = () => fetch('${scope}healthz').then(() => location.reload(), () => {});
setInterval(retry, 2000); addEventListener('online', retry);</script>`;
  return new Response(page, { headers: { 'Content-Type': 'text/html' } });
}

async function show({ match, event, opponent, waiting }: PushPayload): Promise<void> {
  for (const shown of await self.registration.getNotifications()) {
    if (shown.tag === match || !waiting.includes(shown.tag)) shown.close();
  }
  const sentence = (await readWords())[event] ?? '{name}';
  await self.registration.showNotification(sentence.split('{name}').join(opponent), {
    tag: match,
    icon: `${scope}icons/192.png`,
  });
}

async function openMatch(match: string): Promise<void> {
  const address = `${scope}m/${match}`;
  const tabs = await self.clients.matchAll({ type: 'window' });
  await (tabs.find(({ url }) => url === address)?.focus() ?? self.clients.openWindow(address));
}

self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  if (event.request.mode === 'navigate') event.respondWith(fetch(event.request).catch(offlinePage));
});
self.addEventListener('push', (event) => event.waitUntil(show(event.data?.json() as PushPayload)));
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openMatch(event.notification.tag));
});
