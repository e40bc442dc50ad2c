// Dependencies point one way, and each heavy library stays in its corner.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

const root = new URL('..', import.meta.url);
const STANDARD = /^[a-z_]+$/;
const IMPURE = /^(thread|mutex|future|random|ctime|cstdio|iostream|fstream|filesystem)$/;
const HEAVY = /asio|beast|nlohmann/;

const isInServerBut = (path, ...folders) =>
  path.startsWith('server/') && !folders.includes(path.split('/')[1]);

/** For each folder, the includes that it may not have. */
const FORBIDDEN = {
  engine: (path, file) =>
    file.startsWith('disk/')
      ? /^(protocol|server|clients|tests)\//.test(path)
      : !/^engine\/(?!disk\/|compat\/)/.test(path) && !STANDARD.test(path),
  protocol: (path) => /^(server|clients|tests|engine\/disk)\/|asio|beast|sqlite/.test(path),
  server: (path) => /^(clients|tests)\/|^engine\/games\//.test(path),
  'server/core': (path) =>
    IMPURE.test(path) ||
    /json|codec/.test(path) ||
    !(STANDARD.test(path) || /^(engine|protocol|server\/core|fmt|boost\/mp11|lemon)\//.test(path)),
  'server/store': (path) => isInServerBut(path, 'core', 'store') || /asio|beast/.test(path),
  'server/net': (path) => isInServerBut(path, 'core', 'net') || /sqlite|nlohmann/.test(path),
  'server/config': (path) => isInServerBut(path, 'core', 'net', 'config') || HEAVY.test(path),
  'server/lessons': (path) => isInServerBut(path, 'lessons') || HEAVY.test(path),
  'server/push': (path) =>
    isInServerBut(path, 'core', 'store', 'net', 'workers', 'push') || HEAVY.test(path),
  'server/picture': (path) => isInServerBut(path, 'picture') || HEAVY.test(path),
  'server/workers': (path) =>
    isInServerBut(path, 'core', 'store', 'net', 'workers') || HEAVY.test(path),
  'server/runtime': (path) => /^server\/(api|cluster|config)\//.test(path) || HEAVY.test(path),
  'server/cluster': (path) => /^server\/(api|config)\//.test(path) || HEAVY.test(path),
  'server/api': (path) => /^server\/(cluster|config)\//.test(path) || HEAVY.test(path),
  'clients/cli': (path) => /^(server|tests)\/|^engine\/games\/|nlohmann/.test(path),
};

function* includesIn(folder) {
  const files = readdirSync(new URL(folder, root), { recursive: true });
  for (const file of files.filter((name) => /\.[ch]pp$/.test(name))) {
    const text = readFileSync(new URL(`${folder}/${file}`, root), 'utf8');
    for (const [, path] of text.matchAll(/^\s*#\s*include\s*["<](.+?)[">]/gm)) {
      yield { file, path };
    }
  }
}

for (const [folder, isForbidden] of Object.entries(FORBIDDEN)) {
  test(`${folder} includes only what it may`, () => {
    const includes = [...includesIn(folder)];
    assert.notEqual(includes.length, 0);
    assert.deepEqual(
      includes.filter(({ file, path }) => path.includes('..') || isForbidden(path, file)),
      [],
    );
  });
}

/** Each may include those before it. */
const OWNERS = ['players', 'matches', 'clubs', 'tournaments', 'lobby', 'notices', 'moderation'];
/** The core's modules that lie above the owners. The rest of its top level lies below them. */
const DOOR = /^(hub|owners|reactions|dispatch|routing|metering|upkeep)\./;
const STORED = /\/(records|changes|format_\d+)\.hpp$/;

const withinCore = [...includesIn('server/core')]
  .filter(({ path }) => path.startsWith('server/core/'))
  .map(({ file, path }) => ({ file, path: path.slice('server/core/'.length) }));
const rankOf = (path) => OWNERS.indexOf(path.split('/')[0]);

function assertNone(includes, isForbidden) {
  assert.notEqual(includes.length, 0);
  assert.deepEqual(includes.filter(isForbidden), []);
}

test("the core's folders are its owners", () => {
  const entries = readdirSync(new URL('server/core', root), { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  assert.deepEqual(folders.sort(), [...OWNERS].sort());
});

test('an owner includes neither a later owner nor the door', () => {
  assertNone(
    withinCore.filter(({ file }) => rankOf(file) >= 0),
    ({ file, path }) => rankOf(path) > rankOf(file) || DOOR.test(path),
  );
});

test('what the owners share knows only their stored types', () => {
  assertNone(
    withinCore.filter(({ file }) => rankOf(file) < 0 && !DOOR.test(file)),
    ({ path }) => DOOR.test(path) || (rankOf(path) >= 0 && !STORED.test(path)),
  );
});

test('stored types are made of stored types, and of none of the wire', () => {
  assertNone(
    [...includesIn('server/core')].filter(({ file }) => STORED.test(file)),
    ({ path }) =>
      !STANDARD.test(path) &&
      !STORED.test(path) &&
      !['protocol/fields.hpp', 'server/core/time.hpp', 'engine/core/expected.hpp'].includes(path),
  );
});

test("outside the core, the owners' state is reached only through the hub", () => {
  const open = /\/(hub|calls|effects|journal|settings|time|topic)\.hpp$/;
  const pure = /\/(match|wire|position_key|glicko|credentials|scorebook|terms)\.hpp$/;
  assertNone(
    [...includesIn('server')].filter(({ file }) => !file.startsWith('core/')),
    ({ path }) =>
      path.startsWith('server/core/') && ![open, pure, STORED].some((kind) => kind.test(path)),
  );
});
