// A crowd is sent its states in batches where the kernel allows it, and one by one where not.

import assert from 'node:assert/strict';
import { seededPicker, startMatch } from './support/duel.js';
import { preloading } from './support/program.js';
import { greet } from './support/raw.js';
import { startServer, UNLIMITED } from './support/server.js';
import { test } from './support/test.js';

async function playBeforeCrowd(t, env) {
  const server = await startServer(t, { ...UNLIMITED, env });
  const duel = await startMatch(t, server, { rules: 'latrunculi:12x12:36' });
  const { match } = duel;
  const crowd = await Promise.all(Array.from({ length: 40 }, () => greet(t, server)));
  await Promise.all(crowd.map((each) => each.ok('watch', { match })));
  const [stalled, gone, ...others] = crowd;
  stalled.socket.pause();
  gone.socket.terminate();
  await duel.playOn(seededPicker(1), ({ ply }) => ply >= 100);
  stalled.socket.resume();
  await Promise.all([stalled, ...others].map((each) => each.state(match, ({ ply }) => ply >= 100)));
  return server;
}

test('a crowd gets whole states, though one of it stalls and one leaves', (t) =>
  playBeforeCrowd(t));

test('and so it does where io_uring is refused', async (t) => {
  const server = await playBeforeCrowd(t, preloading('ring_shim'));
  assert.match(server.log, /io_uring is not available, so crowds get plain sends/);
});
