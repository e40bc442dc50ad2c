// Broken links, TLS, and servers that misbehave.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer as createHttp } from 'node:http';
import { createServer as createHttps } from 'node:https';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import WebSocket, { WebSocketServer } from 'ws';
import { startProxy } from '../support/proxy.js';
import { greet } from '../support/raw.js';
import { cleanup, scratchFolder } from '../support/scope.js';
import { startServer } from '../support/server.js';
import { assertDone, assertRefused, lines, person, terminalMatch } from './support.js';

/**
 * A reverse proxy on loopback that serves `server` under /ludus. `down` may rewrite each message and
 * body from the server, and `up` may answer a request in the server's place.
 */
async function startGateway(t, server, { tls, down = (text) => text, up = () => {} } = {}) {
  const target = (request) => server.url + request.url.replace(/^\/ludus/, '');
  const serve = async (request, response) => {
    const answer = await fetch(target(request));
    response.writeHead(answer.status).end(down(await answer.text()));
  };
  const gateway = tls ? createHttps(tls, serve) : createHttp(serve);
  const sockets = new WebSocketServer({ server: gateway, path: '/ludus/ws' });
  sockets.on('connection', (client, request) => {
    const inner = new WebSocket(target(request).replace('http', 'ws'));
    const opened = new Promise((resolve) => inner.on('open', resolve));
    client.on('message', (data) => {
      const answer = up(JSON.parse(data));
      if (answer) client.send(JSON.stringify(answer));
      else opened.then(() => inner.send(data.toString()));
    });
    inner.on('message', (data) => client.send(down(data.toString())));
    client.on('error', () => {}).on('close', () => inner.terminate());
    inner.on('error', () => {}).on('close', () => client.terminate());
  });
  await once(gateway.listen(0, '127.0.0.1'), 'listening');
  cleanup(t, () => {
    for (const client of sockets.clients) client.terminate();
    gateway.close();
    gateway.closeAllConnections();
  });
  const { port } = gateway.address();
  return { port, url: `${tls ? 'https' : 'http'}://127.0.0.1:${port}/ludus` };
}

async function certificateFor(t, name) {
  const folder = await scratchFolder(t);
  const [key, file] = [join(folder, 'key.pem'), join(folder, 'certificate.pem')];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test';
  const rest = ['-addext', `subjectAltName=${name}`, '-keyout', key, '-out', file];
  execFileSync('openssl', [...request.split(' '), ...rest], { stdio: 'ignore' });
  return { file, key: readFileSync(key), cert: readFileSync(file) };
}

async function proxiedMatch(t, args) {
  const server = await startServer(t);
  const proxy = await startProxy(t, server);
  return { server, proxy, ...(await terminalMatch(t, server, { args, through: proxy })) };
}

// Noticing a silent link takes ten seconds, which the other tests use.
describe('links', { concurrency: 2 }, () => {
  test('a move goes into a dead link, and is resent', async (t) => {
    const { proxy, livia, state } = await proxiedMatch(t);
    proxy.blackHole();
    livia.type('c');
    await state(({ last }) => last === 'c');
    await livia.output(
      /Connection lost \(the server has gone silent\)[^]*Reconnected[^]*placed on c/,
    );
  });

  test('a lost answer does not play a step or say a line twice, on a bonus turn too', async (t) => {
    const { proxy, livia, marcus, state, ask } = await proxiedMatch(t, ['latrunculi']);
    proxy.drop('down');
    livia.type('d4');
    await state(({ ply }) => ply === 1);
    proxy.cut();
    await livia.output(/Reconnected[^]*Livia placed on d4[^]*Your turn/);
    livia.type('moves');
    await livia.output(/Steps: a1/);
    proxy.drop('down');
    livia.type('say once');
    await marcus.next('chat', ({ lines: said }) => said.length > 0);
    proxy.cut();
    livia.type('quit');
    const { stdout } = await livia.exit();
    assert.doesNotMatch(stdout, /not played|taken/);
    assert.equal(stdout.match(/<Livia> once/g).length, 1);
    assert.deepEqual((await ask('history')).steps, ['d4']);
    assert.equal(marcus.all('chat').flatMap((chat) => chat.lines).length, 1);
  });

  test('the opponent moves while the player is offline', async (t) => {
    const { proxy, livia, reply } = await proxiedMatch(t, ['rota', '--clock', '5+0']);
    livia.type('c');
    await livia.output(/Marcus \(black\) to place/);
    proxy.refusing = true;
    proxy.cut();
    await livia.output(/Connection lost/);
    await reply('2');
    proxy.refusing = false;
    await livia.output(/Reconnected[^]*Marcus placed on 2[^]*>B<[^]*\(you\) +(5:00|4:\d\d)/);
  });

  test('play and the dice check survive a restart in mid-game', async (t) => {
    const server = await startServer(t);
    const user = await person(t, server);
    const player = await user.start('play', 'scripta', '--side', 'both');
    player.type('');
    await player.output(/rolled/);
    await server.restart();
    player.endInput(lines('resign'));
    assertDone(await player.exit(), /Reconnected/, /Dice checked: every roll \(1 in all/);
  });

  test('a seeker who reconnects three times has one seek, and is paired', async (t) => {
    const server = await startServer(t);
    const proxy = await startProxy(t, server);
    const seeker = await (await person(t, proxy)).start('play', '--pair');
    await seeker.output(/Looking for an opponent/);
    for (const times of [1, 2, 3]) {
      proxy.cut();
      await seeker.output(new RegExp(`(Reconnected[^]*){${times}}`));
    }
    const marcus = await greet(t, server, { name: 'Marcus' });
    await marcus.ok('watch_lobby');
    const lobby = await marcus.next('lobby', ({ seeks }) => seeks.length > 0);
    assert.deepEqual(lobby.seeks, [{ rules: 'rota', count: 1 }]);
    await marcus.ok('seek', { rules: 'rota' });
    await seeker.output(/Rota, untimed: .*Marcus/);
  });

  test('a request that is answered unavailable is resent with the same key', async (t) => {
    const keys = [];
    const up = ({ type, id, key }) =>
      type === 'create' &&
      keys.push(key) === 1 && { type: 'error', id, code: 'unavailable', message: 'no disk' };
    const user = await person(t, await startGateway(t, await startServer(t), { up }));
    assertDone(await user.pipe(lines('abort'), 'play'), /Trying again[^]*aborted/);
    assert.deepEqual(keys, [keys[0], keys[0]]);
  });

  test('wss and https work under a sub-path, with the certificate checked', async (t) => {
    const server = await startServer(t);
    const tls = await certificateFor(t, 'IP:127.0.0.1');
    const gateway = await startGateway(t, server, { tls });
    const user = await person(t, gateway);
    const wss = `${gateway.url.replace('https', 'wss')}/ws`;
    const args = ['play', 'ur', '--side', 'both', '--server', wss, '--ca-file', tls.file];
    const run = await user.pipe(lines('link', '', 'resign'), ...args);
    assertDone(run, new RegExp(`watch at ${gateway.url}/m/`), /Dice checked/);

    assertRefused(await user.run('play'), /not trusted \(self.signed.*--ca-file/);
    assertRefused(await user.run('lobby'), /not trusted/);
    assertRefused(await user.run('lobby', '--ca-file', 'none.pem'), /no certificates can be read/);

    const named = await certificateFor(t, 'DNS:localhost');
    const other = await startGateway(t, server, { tls: named });
    const lobbyAt = (url, { file }) => user.run('lobby', '--server', url, '--ca-file', file);
    const byName = ({ url }) => url.replace('127.0.0.1', 'localhost');
    assertDone(await lobbyAt(byName(other), named), /Being played/);
    assertRefused(await lobbyAt(other.url, named), /IP address mismatch/);
    assertRefused(await lobbyAt(byName(gateway), tls), /hostname mismatch/i);
  });

  test('escapes from a server never reach the terminal', async (t) => {
    const server = await startServer(t);
    const down = (text) =>
      text.replaceAll(/Marcus|Rota|resigned|is taken/g, '$&\\u001b[2J\\r\u009b');
    const through = await startGateway(t, server, { down });
    const { livia, ask, reply } = await terminalMatch(t, server, { through });
    livia.type('c');
    await reply('2');
    livia.type('2');
    livia.type('rules');
    await livia.output(/How to play/);
    await ask('chat', { text: 'Marcus' });
    await ask('resign');
    const run = await livia.exit();
    assertDone(run, /is taken\ufffd/, /Rota\ufffd/, /> Marcus\ufffd/, /resigned\ufffd/);
    for (const control of ['\x1b', '\r', '\u009b']) assert.ok(!run.stdout.includes(control));
  });

  test('a server that reveals another seed fails the dice check', async (t) => {
    const down = (text) => text.replace(/"seed":"\w+"/, `"seed":"${'0'.repeat(64)}"`);
    const user = await person(t, await startGateway(t, await startServer(t), { down }));
    const { code, stdout } = await user.pipe(lines('', 'resign'), 'play', 'ur', '--side', 'both');
    assert.match(stdout, /The dice check FAILED: the seed is not the one/);
    assert.equal(code, 4);
  });
});
