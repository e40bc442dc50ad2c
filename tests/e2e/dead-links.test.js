// These wait for the server's real deadlines, so they all run at once.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { startProxy } from './support/proxy.js';
import { greet, openSocket } from './support/raw.js';
import { cleanup, inTime } from './support/scope.js';
import { startServer } from './support/server.js';
import { test, together } from './support/test.js';

const LONG_WAIT_MS = 90_000;

together('links that die without closing', () => {
  test('a vanished host loses the listing and their presence; a quiet one stays', async (t) => {
    const server = await startServer(t);
    const proxy = await startProxy(t, server);
    const [vanishing, quiet] = [await greet(t, proxy), await greet(t, server)];
    const terms = { rules: 'rota', side: 'white', listed: true };
    const kept = await quiet.ok('create', terms);
    const { match } = await vanishing.ok('create', terms);
    const onlooker = await greet(t, server);
    await onlooker.watch(match);
    await onlooker.ok('watch_lobby');
    assert.equal((await onlooker.next('lobby')).open_count, 2);

    proxy.blackHole();
    const changed = () => onlooker.all('lobby').find(({ open_count }) => open_count < 2);
    const { open } = await onlooker.until(changed, 'the listing to go', LONG_WAIT_MS);
    assert.deepEqual(
      open.map((summary) => summary.match),
      [kept.match],
    );
    await onlooker.state(match, ({ players }) => !players.white.present);
    await quiet.ok('ping');
  });

  test('a socket that never says hello is closed', async (t) => {
    const silent = await openSocket(t, await startServer(t));
    assert.ok(await silent.closed(LONG_WAIT_MS));
  });

  test('an HTTP request that is never finished is dropped', async (t) => {
    const socket = connect((await startServer(t)).port, '127.0.0.1').resume();
    cleanup(t, () => socket.destroy());
    socket.write('GET /healthz HTTP/1.1\r\nHost: ');
    await inTime(once(socket, 'close'), 'the socket to close', LONG_WAIT_MS);
    assert.ok(socket.destroyed);
  });
});
