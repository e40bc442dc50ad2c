// What a move, a spectator and a match cost.

import { setTimeout as sleep } from 'node:timers/promises';
import { residentMiB } from '../../e2e/support/server.js';
import {
  BASELINE,
  expectRatio,
  interleaved,
  measure,
  median,
  scoped,
  show,
  startLoad,
  startPinned,
} from './harness.js';

export async function moves() {
  const variants = [
    ['long Rota games', {}],
    ['the same, with an ok for each move', { acks: true }],
    ['whole mixed games, with creating and archiving', { rules: 'mixed' }],
  ];
  const runs = variants.map(
    ([, flags]) =>
      () =>
        measure({ matches: 200, seconds: 4, ...flags }),
  );
  for (const [index, results] of (await interleaved(3, ...runs)).entries()) {
    const rate = median(results.map((result) => result.moves_per_second)).toFixed(0);
    const cost = median(results.map((result) => result.usPerMove));
    show(
      variants[index][0],
      cost,
      `µs a move (${rate} a second, states of ${results[0].state_bytes} bytes)`,
    );
  }
}

export async function spectators() {
  const [results] = await interleaved(3, () =>
    measure({ matches: 1, spectators: 1000, seconds: 4 }),
  );
  show('1,000 watching', median(results.map((result) => result.usPerMove / 1002)), 'µs a message');
}

export async function idle() {
  const { kibPerMatch } = await measure({ matches: 2000, rate: 0, seconds: 2 });
  show('2,000 idle matches', kibPerMatch, 'KiB a match with two sockets');
}

export async function paced() {
  const rules = 'rota,merils,morris,latrunculi,scripta,ur,ur-masters'; // Any baseline has these.
  const flags = { matches: 900, rules, rate: 1, seconds: 8 };
  const builds = BASELINE ? [undefined, BASELINE] : [undefined];
  const results = await interleaved(3, ...builds.map((programs) => () => measure(flags, programs)));
  const [own, earlier] = results.map((runs, index) => {
    const cost = median(runs.map((run) => run.usPerMove));
    const [p50, p99] = ['p50', 'p99'].map((name) =>
      median(runs.map((run) => run.latency_ms[name])),
    );
    show(
      index === 0 ? '900 matches, a move a second in each' : 'the baseline',
      cost,
      `µs a move (p50 ${p50} ms, p99 ${p99})`,
    );
    return cost;
  });
  if (earlier) expectRatio('over the baseline', own / earlier, 0.5);
}

export async function scale() {
  const results = [];
  for (const matches of [900, 9000]) {
    const result = await measure({ matches, rules: 'mixed', rate: 1, seconds: 300 });
    show(`${matches} matches: moves a second`, result.moves_per_second);
    show(`${matches} matches: CPU`, result.usPerMove, 'µs a move');
    show(`${matches} matches: memory`, result.kibPerMatch, 'KiB a match');
    show(`${matches} matches: p99`, result.latency_ms.p99, 'ms');
    results.push(result);
  }
  const [small, large] = results;
  expectRatio('CPU a move', large.usPerMove / small.usPerMove, 1.3);
  expectRatio('memory a match', large.kibPerMatch / small.kibPerMatch, 1.3);
}

export function soak() {
  const minutes = 20;
  return scoped(async (t) => {
    const server = await startPinned(t);
    const terms = { rules: 'mixed', churn: true, rate: 10, seconds: minutes * 60 + 5 };
    const loads = [
      await startLoad(t, server, { ...terms, matches: 60, spectators: 1 }),
      await startLoad(t, server, { ...terms, matches: 3, bot: 1 }),
    ];
    const sizes = [];
    for (let minute = 2; minute <= minutes; minute += 2) {
      await sleep(120_000);
      sizes.push(residentMiB(server));
      show(`minute ${minute}`, sizes.at(-1), 'MiB');
    }
    const { moves: played, matches_finished: finished } = await loads[0].report();
    await loads[1].report();
    show(`moves, in ${finished} finished matches`, played);
    expectRatio(
      'memory at the end, against half way',
      sizes.at(-1) / sizes[sizes.length / 2 - 1],
      1.1,
    );
  });
}
