import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { get } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { createSecureContext } from 'node:tls';
import { assertDone, assertRefused, invitation, person } from '../../cli/support.js';
import { http } from '../../support/http.js';
import { ROOT } from '../../support/program.js';
import { greet, openSocket } from '../../support/raw.js';
import { startServer } from '../../support/server.js';
import { ROTA_WIN } from '../../support/duel.js';
import { test } from '../../support/test.js';
import { addressOf, newVisitor } from '../../web/browser.js';
import { clickStep, press, sees, showsSeq } from '../../web/screen.js';
import { assertFull, fillAddress } from '../support.js';
import { caddy, nginxSite, nginxSubPath, startTlsProxy } from './proxies.js';
import { adapted, DEPLOY } from './support.js';

const COMPOSE = { name: '{$LUDUS_DOMAIN}', target: 'ludus:8753' };

/** Filling an address is slow, and Caddy forwards addresses unasked, so it is filled only once. */
const SET_UPS = [
  { name: 'Caddy', configure: caddy('Caddyfile'), fill: true },
  { name: 'Caddy under a sub-path', configure: caddy('sub-path.Caddyfile'), base: '/ludus' },
  { name: 'Caddy for Compose', configure: caddy('compose.Caddyfile', COMPOSE) },
  { name: 'nginx', configure: nginxSite, fill: true, redirects: true },
  { name: 'nginx under a sub-path', configure: nginxSubPath, base: '/ludus', fill: true },
];

const METRICS_SPELLINGS = [
  ...['/metrics', '/metrics?x=1', '/metrics#x', '/metrics/', '/metrics/.', '/METRICS'],
  ...['//metrics', '/./metrics', '/api/../metrics', '/api/%2e%2e/metrics', '/api/..%2fmetrics'],
  ...['/%6detrics', '/%256detrics', '/%2fmetrics', '/metrics%3fx', '/metrics%20x', '/metrics%00'],
  ...['/../metrics', '/../ludus/metrics', '/ludus/metrics', 'metrics', '../metrics'],
];

/** Sends the path exactly as it is written. */
async function fetchRaw({ port, ca }, path) {
  const request = get({ host: '127.0.0.1', port, ca, path, agent: false });
  const [response] = await once(request, 'response');
  return { status: response.statusCode, body: await text(response) };
}

async function terminalPlaysBrowser(t, proxy) {
  const livia = await person(t, { url: `${proxy.url.replace('https', 'wss')}/ws` });
  assertRefused(await livia.run('play'), /not trusted/);
  const terms = ['play', 'rota', '--side', 'white', '--name', 'Livia'];
  const terminal = await livia.start(...terms, '--ca-file', proxy.certificate);
  const { link, match } = await invitation(terminal);
  assert.equal(link, `${proxy.url}/m/${match}`);

  // Chromium makes no exception for a service worker's certificate.
  const page = await newVisitor(t, { ignoreHTTPSErrors: true, serviceWorkers: 'block' });
  await page.goto(addressOf(proxy)); // With no final slash.
  await sees(page, 'Start here');
  await page.goto(addressOf({ url: link }));
  await press(page, 'Take the seat');
  await terminal.output(/Your turn/);
  for (const [seq, step] of ROTA_WIN.entries()) {
    await showsSeq(page, seq);
    if (seq % 2 === 0) terminal.type(step);
    else await clickStep(page, step);
  }
  await sees(page, 'Livia wins');
  terminal.endInput();
  assertDone(await terminal.exit());
}

async function hidesMetrics(server, proxy) {
  assert.match((await http(server, '/metrics')).text, /ludus_sockets/);
  assert.match((await fetchRaw(proxy, `${proxy.base}/healthz`)).body, /"ok"/);
  const paths = METRICS_SPELLINGS.map((spelling) => proxy.base + spelling);
  for (const path of [...paths, `${proxy.url}/metrics`, `${proxy.base.toUpperCase()}/metrics`]) {
    assert.doesNotMatch((await fetchRaw(proxy, path)).body, /ludus_sockets/, path);
  }
}

async function tellsAddresses(t, proxy) {
  const secureContext = createSecureContext({ ca: proxy.ca });
  const from = (localAddress, claimed) => ({
    secureContext,
    localAddress,
    headers: { 'X-Forwarded-For': claimed },
  });
  await fillAddress(t, proxy, (index) => from('127.0.0.2', `2001:db8:${index}::1`));
  await assertFull(openSocket(t, proxy, from('127.0.0.2', '192.0.2.1')));
  await openSocket(t, proxy, from('127.0.0.3', '127.0.0.2'));
}

async function keepsEscapes(t, server, proxy) {
  const name = 'I/II? 50% #1';
  await (await greet(t, server)).ok('register', { name, password: 'a long password' });
  const path = `${proxy.base}/api/players/${encodeURIComponent(name)}`;
  assert.equal(JSON.parse((await fetchRaw(proxy, path)).body).name, name);
  assert.equal((await fetchRaw(proxy, `${path}/ratings?rules=nosuchgame`)).status, 400);
  assert.equal((await fetchRaw(proxy, `${path}/ratings?rules=ur`)).status, 200);
}

/** Ends both programs. A request that fails is what a proxy most wants to log. */
async function logsNoMatch(server, proxy, redirects) {
  const path = `${proxy.base}/m/privatematch`;
  assert.equal((await fetchRaw(proxy, path)).status, 200);
  if (redirects) assert.equal((await http({ url: proxy.plainUrl }, path)).status, 308);
  await server.stop();
  assert.equal((await fetchRaw(proxy, path)).status, 502);
  assert.doesNotMatch(await proxy.stopAndReadLogs(), /privatematch/);
}

test("the proxies' times fit the server's", async () => {
  const limits = await readFile(join(ROOT, 'protocol/limits.hpp'), 'utf8');
  const seconds = (text, name) => Number(text.match(new RegExp(`${name}[ =]+(\\d+)s`))[1]);
  for (const file of await readdir(join(DEPLOY, 'caddy'))) {
    const setUp = await adapted(`caddy/${file}`, {});
    assert.ok(seconds(setUp, 'keepalive') < seconds(limits, 'http_idle'), file);
  }
  for (const file of await readdir(join(DEPLOY, 'nginx'))) {
    const setUp = await adapted(`nginx/${file}`, {});
    assert.ok(seconds(setUp, 'proxy_read_timeout') > seconds(limits, 'http_wait'), file);
  }
});

for (const { name, configure, base = '', fill, redirects } of SET_UPS) {
  test(name, async (t) => {
    const server = await startServer(t, { flags: ['--config', join(DEPLOY, 'ludus.toml')] });
    const proxy = await startTlsProxy(t, server, configure, base);
    await t.test('a terminal on wss plays a browser', (t) => terminalPlaysBrowser(t, proxy));
    await t.test('no spelling reaches /metrics', () => hidesMetrics(server, proxy));
    if (fill) await t.test("limits follow the visitor's address", (t) => tellsAddresses(t, proxy));
    await t.test('a path keeps its escapes', (t) => keepsEscapes(t, server, proxy));
    await t.test("no log has a match's id", () => logsNoMatch(server, proxy, redirects));
  });
}
