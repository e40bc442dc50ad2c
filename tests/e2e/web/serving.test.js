// How the server hands out the page.

import assert from 'node:assert/strict';
import { extname } from 'node:path';
import { http } from '../support/http.js';
import { startServer } from '../support/server.js';
import { test } from '../support/test.js';

const SCRIPT_BUDGET_BYTES = 100_000;

const FOR_INSTALLING = /^(\.\.\/)?(manifest\.webmanifest|icons\/192\.png)$/;

async function assetsOf(server, path) {
  const { text } = await http(server, path);
  const addresses = [...text.matchAll(/(?:src|href)="([^"]*)"/g)]
    .map(([, address]) => address)
    .filter((address) => !FOR_INSTALLING.test(address));
  assert.ok(
    addresses.every((address) => /^(\.\.\/)?assets\//.test(address)),
    text,
  );
  return addresses.map((address) => new URL(address, server.url + path).pathname);
}

test('the page revalidates, under a strict policy, and gives no match id away', async (t) => {
  const server = await startServer(t);
  for (const path of ['/', '/m/anything', '/c/anything']) {
    const { status, headers, text } = await http(server, path);
    assert.equal(status, 200);
    assert.match(headers['content-type'], /^text\/html/);
    assert.equal(headers['cache-control'], 'no-cache');
    assert.equal(headers['x-content-type-options'], 'nosniff');
    assert.equal(headers['referrer-policy'], 'no-referrer');
    assert.match(
      headers['content-security-policy'],
      /^default-src 'none'(; [a-z-]+ '(self|none)')+$/,
    );
    assert.doesNotMatch(text, /anything/);
    const again = await http(server, path, { headers: { 'If-None-Match': headers.etag } });
    assert.deepEqual([again.status, again.text], [304, '']);
    const stale = await http(server, path, { headers: { 'If-None-Match': 'W/"older"' } });
    assert.equal(stale.status, 200);
  }
  assert.deepEqual(await assetsOf(server, '/m/anything'), await assetsOf(server, '/'));
  for (const path of ['/m/', '/m/a/b', '/assets/', '/assets/none.js', '/home.html']) {
    assert.equal((await http(server, path)).status, 404, path);
  }
});

test('assets never change, and are compressed for those who accept it', async (t) => {
  const server = await startServer(t);
  const encodings = { 'br, GZIP;q=0.5': 'gzip', 'gzip; q=0': undefined, br: undefined };
  const assets = await assetsOf(server, '/');
  assert.deepEqual(new Set(assets.map((path) => extname(path))), new Set(['.svg', '.css', '.js']));
  for (const path of assets) {
    assert.match(path, /-[0-9a-f]{16}\./);
    const plain = await http(server, path);
    assert.match(plain.headers['cache-control'], /immutable/);
    assert.equal(plain.headers.vary, 'Accept-Encoding');
    for (const [accepted, encoding] of Object.entries(encodings)) {
      const answer = await fetch(server.url + path, { headers: { 'Accept-Encoding': accepted } });
      assert.equal(answer.headers.get('content-encoding') ?? undefined, encoding);
      assert.equal(await answer.text(), plain.text);
    }
  }
});

test('the scripts of a first visit are under 100 KB compressed', async (t) => {
  const server = await startServer(t);
  const scripts = (await assetsOf(server, '/')).filter((path) => path.endsWith('.js'));
  assert.ok(scripts.length > 0);
  let bytes = 0;
  for (const path of scripts) {
    const { headers } = await http(server, path, { headers: { 'Accept-Encoding': 'gzip' } });
    bytes += Number(headers['content-length']);
  }
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < SCRIPT_BUDGET_BYTES, `${bytes} bytes`);
});
