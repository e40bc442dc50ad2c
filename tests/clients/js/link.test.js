import assert from 'node:assert/strict';
import { Client, connect } from '@ludus/client';
import WebSocket from 'ws';
import {
  connectClient,
  IMPATIENT,
  nextEvent,
  nextStatus,
  QUICK_RETRY,
  recordEvents,
  startLibraryMatch,
} from '../../e2e/support/library.js';
import { startProxy } from '../../e2e/support/proxy.js';
import { cleanup, poll } from '../../e2e/support/scope.js';
import { startServer } from '../../e2e/support/server.js';
import { test, together } from '../../e2e/support/test.js';

async function connectByProxy(t, options) {
  const server = await startServer(t);
  const proxy = await startProxy(t, server);
  return { server, proxy, client: await connectClient(t, proxy, options) };
}

together('the link', () => {
  test('a quiet link is kept by pings, and a silent one is replaced', async (t) => {
    const { proxy, client } = await connectByProxy(t, { timing: IMPATIENT });
    const { player } = client;
    const pongs = () => client.tap.heard.filter(({ type }) => type === 'ok').length;
    await poll(() => pongs() >= 2, 'two pings');
    proxy.blackHole();
    assert.match((await nextStatus(client, 'offline')).error.message, /does not answer/);
    await nextStatus(client, 'online');
    assert.deepEqual(client.player, player);
  });

  test('a lazy client connects for its first request, and only once', async (t) => {
    const server = await startServer(t);
    let sockets = 0;
    class Counted extends WebSocket {
      number = ++sockets;
    }
    const client = new Client(server.url, { lazy: true, WebSocket: Counted });
    cleanup(t, () => client.close());
    await client.api.games();
    assert.equal(sockets, 0);
    await Promise.all([client.rename('Livia'), client.ready(), client.safety.blocked()]);
    assert.deepEqual([sockets, client.player.name], [1, 'Livia']);
  });

  test('a link that only receives is dead too', async (t) => {
    const server = await startServer(t);
    const proxy = await startProxy(t, server);
    const { livia, black } = await startLibraryMatch(t, server, {
      route: proxy,
      timing: IMPATIENT,
    });
    const chatter = setInterval(() => livia.tap.inject({ ...black.state, rev: 0 }), 20);
    cleanup(t, () => clearInterval(chatter));
    proxy.drop('up');
    assert.equal((await nextStatus(livia, 'offline')).error.code, 'unreachable');
  });

  test('pauses double up to their bound, with jitter', async (t) => {
    const { proxy, client } = await connectByProxy(t, { timing: { retryMs: 10, maxRetryMs: 80 } });
    const statuses = recordEvents(client, 'status');
    const pauses = () => statuses.flatMap(({ retryInMs }) => retryInMs ?? []);
    proxy.refusing = true;
    proxy.cut();
    await poll(() => pauses().length >= 6, 'six attempts');
    for (const [index, bound] of [10, 20, 40, 80, 80, 80].entries()) {
      const pause = pauses()[index];
      assert.ok(pause >= bound / 2 && pause <= bound, `pause ${index} is ${pause}`);
    }
    assert.notEqual(pauses()[4], pauses()[5]);
  });

  test('retryNow does not wait, and a renaming elsewhere is not undone', async (t) => {
    const timing = { retryMs: 3_600_000, maxRetryMs: 3_600_000 };
    const { server, proxy, client } = await connectByProxy(t, { name: 'Livia', timing });
    proxy.cut();
    await nextStatus(client, 'offline');
    await (await connectClient(t, server, { token: client.token })).rename('Julia');
    client.retryNow();
    await nextStatus(client, 'online');
    assert.equal(client.player.name, 'Julia');
  });

  test('connect gives up at once, where a new Client waits for the server', async (t) => {
    const server = await startServer(t);
    const proxy = await startProxy(t, server);
    proxy.refusing = true;
    await assert.rejects(connect(proxy.url), { code: 'unreachable', message: /127\.0\.0\.1/ });

    const client = new Client(proxy.url, { name: 'Livia', timing: QUICK_RETRY });
    cleanup(t, () => client.close());
    const created = client.create({ rules: 'rota', side: 'white' });
    await nextStatus(client, 'offline');
    proxy.refusing = false;
    assert.equal((await created).state.players.white.name, 'Livia');
  });

  test('the queue is bounded, and what it holds is sent in order', async (t) => {
    const { proxy, client } = await connectByProxy(t);
    proxy.refusing = true;
    proxy.cut();
    await nextStatus(client, 'offline');
    const answered = [];
    const numbers = [...Array(256).keys()];
    const pings = numbers.map((number) => client.ping().then(() => answered.push(number)));
    await assert.rejects(client.ping(), { code: 'queue_full' });
    proxy.refusing = false;
    await Promise.all(pings);
    assert.deepEqual(answered, numbers);
  });

  test('an oversized request is refused without costing the link', async (t) => {
    const { proxy, client } = await connectByProxy(t);
    await assert.rejects(client.rename('é'.repeat(9000)), { code: 'bad_request' });
    await client.ping();
    assert.equal(proxy.attempts, 1);
  });

  test('three reconnections leave one seek, and its pairing is told once', async (t) => {
    const { server, proxy, client } = await connectByProxy(t);
    const reconnect = () => Promise.all([nextStatus(client, 'online'), proxy.cut()]);
    const pairings = recordEvents(client, 'paired');
    const seek = await client.seek({ rules: 'rota' });
    await client.watchLobby();
    for (let count = 0; count < 3; count += 1) await reconnect();
    await nextEvent(client, 'lobby', (lobby) => lobby.seeks[0]?.count === 1);
    assert.deepEqual(client.seeks, [{ seek, rules: 'rota' }]);

    await (await connectClient(t, server)).seek({ rules: 'rota' });
    const { id } = await client.pairing(seek);
    await reconnect();
    await client.ping();
    assert.deepEqual(pairings, [{ type: 'paired', seek, match: id }]);
  });

  test('a ban closes the client for good', async (t) => {
    const { server, client } = await connectByProxy(t);
    const closed = nextStatus(client, 'closed');
    await server.admin('ban', client.player.id);
    assert.equal((await closed).error.code, 'banned');
    await assert.rejects(client.ping(), { code: 'banned' });
  });
});
