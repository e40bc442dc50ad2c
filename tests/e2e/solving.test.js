// Solved tables: making them, and their use by the terminal and the server.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { assertDone, assertRefused } from './cli/support.js';
import { getJson } from './support/http.js';
import { runLudus, startLudus } from './support/program.js';
import { assertValid } from './support/schema.js';
import { LONG_PATIENCE_MS, poll, scratchFolder } from './support/scope.js';
import { startServer } from './support/server.js';
import { test } from './support/test.js';

async function solve(t, args, options) {
  const run = await runLudus(t, ['solve', ...args, '--json'], { ms: LONG_PATIENCE_MS, ...options });
  assertDone(run);
  const report = JSON.parse(run.stdout);
  assertValid('SolveReport', report);
  return { ...report, stderr: run.stderr };
}

function withByteFlipped(bytes, at) {
  const copy = Buffer.from(bytes);
  copy[at] ^= 1;
  return copy;
}

test('solve gives the published values, and refuses a game that is too large', async (t) => {
  const rota = await solve(t, ['rota']);
  assert.deepEqual([rota.value, rota.positions, rota.table], [0.5, 5550, undefined]);
  const home = await scratchFolder(t);
  const { value, table } = await solve(t, ['UR:2'], { home });
  assert.ok(Math.abs(value - 0.51857) < 0.00005, value);
  assert.equal(table, join(home, 'data/ludus/ur-2.table'));
  assertDone(await runLudus(t, ['analyse', 'ur:2'], { home }), /is exactly 51\.9%/);
  assertRefused(await runLudus(t, ['solve', 'scripta']), /scripta cannot be solved; rota, morris/);
  assertRefused(await runLudus(t, ['solve', 'ur:1', '--data', table]), /cannot create .*ur-2/);
});

test('a solve that is killed and resumed gives the same table', async (t) => {
  const whole = await solve(t, ['ur:3', '--threads', '1']);
  const home = await scratchFolder(t);
  const table = join(home, 'data/ludus/ur-3.table');
  // On a busy machine the solve may end before the signal is sent, and is then tried again.
  await poll(async () => {
    await rm(table, { force: true });
    const first = await startLudus(t, ['solve', 'ur:3'], { home });
    await first.output(/ [3-9]0%/, 'stderr');
    first.signal('SIGKILL');
    await first.exit();
    return !existsSync(table);
  }, 'a solve that was cut short');

  const resumed = await solve(t, ['ur:3'], { home });
  assert.doesNotMatch(resumed.stderr, / 0%/);
  assert.ok((await readFile(table)).equals(await readFile(whole.table)));
  assert.equal(existsSync(`${table}.part`), false);
});

test('a damaged table is refused by name, and solving mends it', async (t) => {
  const home = await scratchFolder(t);
  const { table } = await solve(t, ['ur:2'], { home });
  const sound = await readFile(table);
  const damages = [
    [Buffer.alloc(0), /not a table/],
    [sound.subarray(0, 14), /heading is damaged/],
    [withByteFlipped(sound, 12), /another version/],
    [withByteFlipped(sound, 60), /heading is damaged/],
    [withByteFlipped(sound, 70), /part 1 of 3 is damaged/],
    [withByteFlipped(sound, sound.length - 1), /part 3 of 3 is damaged/],
    [sound.subarray(0, 5000), /has 5000 bytes, and should have/],
    [await readFile((await solve(t, ['ur:1'])).table), /the table of ur:1/],
  ];
  for (const [bytes, cause] of damages) {
    await writeFile(table, bytes);
    const run = await runLudus(t, ['analyse', 'ur:2', '--ms', '1'], { home });
    assertDone(run, /score is about/);
    assert.match(run.stderr, /^ludus: cannot use .*ur-2\.table: .*; searching instead\n$/);
    assert.match(run.stderr, cause);
  }
  await writeFile(`${table}.part`, withByteFlipped(sound, 200));
  await solve(t, ['ur:2'], { home });
  assert.ok((await readFile(table)).equals(sound));
});

test('a server uses the sound tables in its data folder', async (t) => {
  const server = await startServer(t);
  await solve(t, ['ur:2', '--data', server.data]);
  const { table } = await solve(t, ['ur-masters:2', '--data', server.data]);
  await writeFile(table, withByteFlipped(await readFile(table), 9000));
  server.port = 0;
  await server.restart('stop');

  const analyse = (rules) =>
    getJson(server, '/api/analysis', 'AnalysisReport', { body: { rules, ms: 10 } });
  assert.equal((await analyse('ur:2')).exact, true);
  assert.equal((await analyse('ur-masters:2')).exact, false);
  assert.match(server.log, /cannot use .*ur-masters-2\.table: part \d of 3 is damaged/);
});

test('Morris endgames are solved in steps, repaired, and used by the terminal and the server', async (t) => {
  const server = await startServer(t);
  const data = ['--data', server.data];
  const solveUpTo = (pieces, threads) =>
    runLudus(t, ['solve', 'morris', '--pieces', pieces, '--threads', threads, ...data], {
      ms: LONG_PATIENCE_MS,
    });
  const first = await solveUpTo('6', '1');
  assertDone(first, /up to 6 pieces is solved \(210140 positions\)/);
  assert.match(first.stderr, /about 1 min on one thread, 1 MiB of memory and 1 MiB of disk/);
  assert.equal((await solveUpTo('6', '1')).stderr, '');

  const file = join(server.data, 'morris-3-3.endgame');
  const sound = await readFile(file);
  await writeFile(file, withByteFlipped(sound, 5000));
  assert.match(
    (await solveUpTo('6', '3')).stderr,
    /morris-3-3.endgame: it is damaged; solving afresh/,
  );
  assert.ok(sound.equals(await readFile(file)));

  const from = 'w.a1.d2.e4_b.g7.b6.c3_turn.w';
  const analysed = await runLudus(t, ['analyse', 'morris', '--from', from, '--json', ...data]);
  await server.restart('stop');
  const served = await getJson(server, '/api/analysis', 'AnalysisReport', {
    body: { rules: 'morris', from },
  });
  for (const { steps, nodes } of [JSON.parse(analysed.stdout), served]) {
    assert.deepEqual([steps.filter(({ exact }) => exact).length, nodes], [54, 54]);
  }
});
