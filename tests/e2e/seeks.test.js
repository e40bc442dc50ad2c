import assert from 'node:assert/strict';
import { getJson } from './support/http.js';
import { comeBack, greet } from './support/raw.js';
import { startServer } from './support/server.js';
import { test } from './support/test.js';

const BLITZ = { rules: 'rota', clock: { initial_ms: 180_000, increment_ms: 2000 } };

const pools = async (server) => (await getJson(server, '/api/lobby', 'Lobby')).seeks;

test('only equal terms are paired, and nobody with themselves', async (t) => {
  const server = await startServer(t);
  const [livia, marcus] = [await greet(t, server), await greet(t, server)];
  const { seek } = await livia.ok('seek', BLITZ);
  assert.equal((await (await comeBack(t, server, livia)).ok('seek', BLITZ)).seek, seek);
  await marcus.ok('seek', { rules: 'rota' });
  await marcus.ok('seek', { ...BLITZ, rules: 'ur' });
  assert.equal((await pools(server)).length, 3);

  await marcus.ok('seek', { ...BLITZ, rules: 'round-merils' });
  const [hers, his] = [await livia.next('paired'), await marcus.next('paired')];
  assert.deepEqual([hers.seek, hers.match], [seek, his.match]);
  const { status, time_control } = await livia.watch(hers.match);
  assert.deepEqual([status, time_control], ['playing', BLITZ.clock]);
  assert.deepEqual(await pools(server), []);
});

test('a seeker who reconnects three times has one seek, paired on the live socket', async (t) => {
  const server = await startServer(t);
  let livia = await greet(t, server);
  const { seek } = await livia.ok('seek', { ...BLITZ, key: 'blitz' });
  await livia.ok('seek', { rules: 'ur' });
  for (const interrupt of [() => livia.close(), () => server.restart(), () => {}]) {
    await interrupt();
    livia = await comeBack(t, server, livia);
    assert.equal((await livia.ok('seek', { ...BLITZ, key: 'blitz' })).seek, seek);
    assert.equal(livia.welcome.seeks.length, 2);
  }
  assert.deepEqual(
    (await pools(server)).map(({ count }) => count),
    [1, 1],
  );

  await (await greet(t, server)).ok('seek', BLITZ);
  const paired = await livia.next('paired');
  await livia.next('seeks', ({ seeks }) => seeks.length === 0);
  await server.restart();
  livia = await comeBack(t, server, livia);
  assert.deepEqual(await livia.next('paired'), paired);
  assert.deepEqual([livia.welcome.seeks, livia.welcome.matches], [[], [paired.match]]);
});

test('an absent seeker is paired only on returning', async (t) => {
  const server = await startServer(t);
  const livia = await greet(t, server);
  await livia.ok('seek', BLITZ);
  await server.restart();
  const marcus = await greet(t, server);
  await marcus.ok('seek', BLITZ);
  assert.deepEqual((await marcus.ok('matches')).matches, []);
  const { match } = await (await comeBack(t, server, livia)).next('paired');
  assert.equal((await marcus.next('paired')).match, match);
});

test('only its owner withdraws a seek, and it stays withdrawn', async (t) => {
  const server = await startServer(t);
  const livia = await greet(t, server);
  const { seek } = await livia.ok('seek', BLITZ);
  await (await greet(t, server)).refused('unknown_seek', 'unseek', { seek });
  await livia.ok('unseek', { seek });
  await livia.refused('unknown_seek', 'unseek', { seek });
  await server.restart();
  assert.deepEqual((await comeBack(t, server, livia)).welcome.seeks, []);
});

test('twenty who seek at once make ten matches', async (t) => {
  const server = await startServer(t);
  const seekers = await Promise.all(Array.from({ length: 20 }, () => greet(t, server)));
  await Promise.all(seekers.map((seeker) => seeker.ok('seek', BLITZ)));
  const pairings = await Promise.all(seekers.map((seeker) => seeker.next('paired')));
  assert.equal(new Set(pairings.map(({ match }) => match)).size, 10);
});
