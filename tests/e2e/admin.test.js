import assert from 'node:assert/strict';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { admin } from './support/community.js';
import { getJson } from './support/http.js';
import { comeBack, openSocket } from './support/raw.js';
import { startServer } from './support/server.js';
import { spectate, startMatch } from './support/duel.js';
import { test } from './support/test.js';

async function assertFails(server, args, cause) {
  const { code, stdout, stderr } = await server.admin(...args);
  assert.deepEqual([code, stdout], [1, '']);
  assert.match(stderr, cause);
}

test('status and show tell the operator, and nobody else, what goes on', async (t) => {
  const server = await startServer(t);
  const duel = await startMatch(t, server);
  const heckler = await spectate(t, server, duel.match);
  await heckler.ok('chat', { match: duel.match, text: 'Boo' });
  const status = await admin(server, 'status');
  for (const line of ['storage: ok', 'sockets: 3', 'unfinished matches: 1']) {
    assert.ok(status.split('\n').includes(line), status);
  }
  const shown = await admin(server, 'show', `${server.url}/m/${duel.match}`);
  assert.match(shown, new RegExp(`${heckler.player.id} Tertia: Boo`));
  assert.equal((await stat(join(server.data, 'admin.sock'))).mode & 0o077, 0);
});

test('a ban closes every socket, forfeits matches and holds until it is lifted', async (t) => {
  const server = await startServer(t);
  const duel = await startMatch(t, server);
  const { match, white, black } = duel;
  await duel.play('c', '1');
  await black.ok('seek', { rules: 'ur' });
  const { code } = await black.ok('transfer');
  const tab = await comeBack(t, server, black);

  await admin(server, 'ban', black.player.id);
  assert.deepEqual([await black.closed(), await tab.closed()], [1008, 1008]);
  assert.equal((await white.state(match, ({ result }) => result)).result.winner, 'white');
  assert.deepEqual((await getJson(server, '/api/lobby', 'Lobby')).seeks, []);
  await server.restart();
  for (const credential of [{ token: black.token }, { code }]) {
    await (await openSocket(t, server)).refused('banned', 'hello', { protocol: 1, ...credential });
  }
  await admin(server, 'unban', black.player.id);
  assert.deepEqual((await comeBack(t, server, black)).player, black.player);
});

test('end voids a match, for good', async (t) => {
  const server = await startServer(t);
  const duel = await startMatch(t, server);
  await duel.play('c', '1');
  await admin(server, 'end', duel.match);
  const { result } = await duel.state((state) => state.result);
  assert.equal(result.outcome, 'void');
  assert.deepEqual((await duel.restart()).result, result);
  await assertFails(server, ['end', duel.match], /no unfinished match/);
});

test('an unknown name, or a server that is not running, is an error', async (t) => {
  const server = await startServer(t);
  await assertFails(server, ['ban', 'nobody'], /no player.*nobody/);
  await assertFails(server, ['show', 'nothing'], /no match nothing/);
  await server.kill();
  await assertFails(server, ['status'], /no server|running/);
});
