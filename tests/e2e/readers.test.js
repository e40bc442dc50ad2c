// Clients that read slowly, or are sent a lot at once.

import assert from 'node:assert/strict';
import { PASSWORD } from './support/accounts.js';
import { preloading } from './support/program.js';
import { comeBack, greet } from './support/raw.js';
import { cleanup } from './support/scope.js';
import { startServer, UNLIMITED } from './support/server.js';
import { spectate, startMatch } from './support/duel.js';
import { test } from './support/test.js';

const BATCH = 500;

/** Makes `count` requests in batches, and waits for each batch's answers. */
async function repeat(count, request) {
  for (let done = 0; done < count; done += BATCH) {
    await Promise.all(Array.from({ length: BATCH }, (_, index) => request(done + index)));
  }
}

async function stallSpectators(t, env) {
  const server = await startServer(t, { ...UNLIMITED, env });
  const duel = await startMatch(t, server, { rules: 'latrunculi:12x12:48' });
  const { match } = duel;
  const stalled = [await spectate(t, server, match), await spectate(t, server, match)];
  stalled.forEach(({ socket }) => socket.pause());

  // Each coming and going sends a state of over 1 KiB: in all, more than the kernel's buffers take.
  // None waits for the disk, which could make this outlast the server's patience with one write.
  const states = 8000;
  await duel.ok('black', 'unwatch');
  const signsOfLife = setInterval(() => stalled.forEach(({ socket }) => socket.pong()), 1000);
  cleanup(t, () => clearInterval(signsOfLife));
  await repeat(states, (number) => duel.ok('white', number % 2 ? 'watch' : 'unwatch'));
  await duel.rejoin('black');
  const { rev } = await duel.play('a1', 'a2', 'b1');

  for (const spectator of stalled) {
    spectator.socket.resume();
    await spectator.state(match, (state) => state.rev === rev);
    assert.ok(spectator.all('state').length < states, 'nothing was skipped');
    await spectator.ok('ping');
  }
}

test('spectators who stop reading skip states, and the players notice nothing', (t) =>
  stallSpectators(t));

test('and so it is where io_uring is refused', (t) => stallSpectators(t, preloading('ring_shim')));

test('a spectator who lets chat pile up is dropped, and nobody else is', async (t) => {
  const server = await startServer(t, UNLIMITED);
  const duel = await startMatch(t, server);
  const { match } = duel;
  const [deaf, talker] = [await spectate(t, server, match), await spectate(t, server, match)];
  deaf.socket.pause();
  const text = '🎲'.repeat(280);
  const dropped = () => duel.white.all('spectators').at(-1)?.count === 1;
  await duel.white.next('spectators', ({ count }) => count === 2);
  let lines = 0;
  for (; lines < 20_000 && !dropped(); lines += BATCH) {
    await repeat(BATCH, () => talker.ok('chat', { match, text }));
  }
  await duel.white.until(dropped, 'the reader to be dropped');
  await talker.until(() => talker.all('chat').length === lines, 'every line');
  assert.equal((await duel.play('c')).ply, 1);
});

test('a healthy client gets a whole burst, in order', async (t) => {
  const server = await startServer(t, UNLIMITED);
  const duel = await startMatch(t, server);
  const { match, white, black } = duel;
  const texts = Array.from({ length: 2000 }, (_, number) => `${number} `.padEnd(280, '—'));
  await Promise.all(texts.map((text) => white.ok('chat', { match, text })));
  await black.ok('ping');
  assert.deepEqual(
    black.all('chat').flatMap(({ lines }) => lines.map(({ text }) => text)),
    texts,
  );

  // Each watch brings the room's last lines: many times more than may wait for one socket.
  const tab = await comeBack(t, server, black);
  // They gather behind a slow request, so that as many as can be are answered at once.
  await Promise.all([
    tab.ok('register', { name: 'Marcus', password: PASSWORD }),
    ...Array.from({ length: 200 }, () => tab.ok('watch', { match })),
  ]);
  await tab.until(() => tab.all('chat').length === 200, 'the lines of each watch');
});

test('a client that asks without reading is made to wait, and loses no answer', async (t) => {
  const server = await startServer(t, UNLIMITED);
  const [hasty, other] = [await greet(t, server), await greet(t, server)];
  await Promise.all(Array.from({ length: 100 }, () => hasty.ok('create', { rules: 'rota' })));
  hasty.socket.pause();
  const answers = Promise.all(Array.from({ length: 1000 }, () => hasty.ok('matches')));
  await repeat(2000, () => other.ok('ping'));
  hasty.socket.resume();
  assert.ok((await answers).every(({ matches }) => matches.length === 100));
});
