// Whether a long history slows the server.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ratedMatch, registered } from '../../e2e/support/accounts.js';
import { getJson } from '../../e2e/support/http.js';
import { residentMiB, startServer, UNLIMITED } from '../../e2e/support/server.js';
import { seededPicker } from '../../e2e/support/duel.js';
import { expectRatio, interleaved, median, scoped, show } from './harness.js';

/** Copies one real rated match, with an account for each hundred. Livia is in one of each ten. */
const multiply = (count, livia) => `
  PRAGMA synchronous = OFF; PRAGMA cache_size = -500000; BEGIN;
  CREATE TEMP TABLE copies AS SELECT value AS n, lower(hex(randomblob(6))) AS id FROM generate_series(2, ${count});
  INSERT INTO archive (number, id, aborted_from, record)
    SELECT n, copies.id, NULL, replace(record, archive.id, copies.id) FROM copies, archive WHERE number = 1;
  INSERT INTO seats (player, match, listed)
    SELECT iif(n % 10 = 0, '${livia}', 'p' || (n % ${count / 100})), n, 1 FROM copies;
  INSERT INTO seats (player, match, listed)
    SELECT 'q' || (n % ${count / 100}), n, 1 FROM copies;
  INSERT INTO rating_points (player, rules, games, at, rating)
    SELECT '${livia}', 'merils', n / 10 + 1, n, 1500 FROM copies WHERE n % 10 = 0;
  UPDATE ratings SET record = json_set(record, '$.games', ${count / 10 + 1}) WHERE player = '${livia}';
  CREATE TEMP TABLE others AS SELECT 'p' || value AS id FROM generate_series(0, ${count / 100 - 1});
  INSERT INTO players (id, record, seen_at, kept)
    SELECT others.id, record, seen_at, 1 FROM others, players WHERE players.id = '${livia}';
  INSERT INTO accounts (player, name, caseless, shape, bot)
    SELECT id, id, id, id, 0 FROM others;
  INSERT INTO ratings (player, rules, standing, record)
    SELECT id, rules, abs(random() % 200000), record FROM others, ratings WHERE player = '${livia}';
  COMMIT;`;

async function serverWith(t, count) {
  const server = await startServer(t, UNLIMITED);
  const [livia, marcus] = [
    await registered(t, server, 'Livia'),
    await registered(t, server, 'Marcus'),
  ];
  await (await ratedMatch(t, server, livia, marcus)).playOn(seededPicker(1));
  await server.stop();
  execFileSync('sqlite3', [
    '-bail',
    join(server.data, 'ludus.db'),
    multiply(count, livia.player.id),
  ]);
  execFileSync('sync');
  return Object.assign(server, { livia: livia.player.id });
}

async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function startAndVisit(server) {
  const costs = {
    'start-up, ms': await milliseconds(() => server.start()),
    'memory, MiB': residentMiB(server),
  };
  const pages = [
    ['Profile', '/api/players/Livia'],
    ['PastMatches', `/api/players/${server.livia}/matches`],
    ['Leaderboard', '/api/leaderboards/merils'],
    ['RatingHistory', '/api/players/Livia/ratings?rules=merils'],
  ];
  for (const [name, path] of pages)
    costs[`${name}, ms`] = await milliseconds(() => getJson(server, path, name));
  await server.stop();
  return costs;
}

export function archive() {
  return scoped(async (t) => {
    const servers = [await serverWith(t, 1000), await serverWith(t, 1_000_000)];
    const results = await interleaved(9, ...servers.map((server) => () => startAndVisit(server)));
    for (const [index, name] of Object.keys(results[0][0]).entries()) {
      const [few, many] = results.map((runs) => median(runs.map((costs) => costs[name])));
      show(`${name}: a thousand matches`, few);
      show(`${name}: a million`, many);
      if (index < 2) expectRatio('', many / few, 2);
    }
  });
}
