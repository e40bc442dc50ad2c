// Runs a fresh server on core 0 and `ludus load` on core 1, and reads the server's costs from /proc.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { http } from '../../e2e/support/http.js';
import { binary, Program } from '../../e2e/support/program.js';
import { residentMiB, startServer, UNLIMITED } from '../../e2e/support/server.js';

const TICKS_PER_SECOND = Number(execFileSync('getconf', ['CLK_TCK']));

/** The folder of an earlier build's programs, to compare with. */
export const BASELINE = process.env.LUDUS_BASELINE;

/** Gives `work` what the test helpers take for a test, and cleans up after it. */
export async function scoped(work) {
  const cleanups = [];
  try {
    return await work({ after: (action) => cleanups.push(action) });
  } finally {
    for (const action of cleanups) await action();
  }
}

export function pin({ pid }, core) {
  execFileSync('taskset', ['--all-tasks', '--pid', '--cpu-list', String(core), String(pid)]);
}

export async function startPinned(t, programs) {
  const server = await startServer(t, { ...UNLIMITED, programs });
  pin(server, 0);
  return server;
}

/** User and system time, of all threads. */
export function cpuSeconds({ pid }) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) / TICKS_PER_SECOND;
}

export async function committedMoves(server) {
  return Number((await http(server, '/metrics')).text.match(/^ludus_moves_total (\d+)/m)[1]);
}

/** Resolves once every socket is open. `flags` are those of `ludus load`. */
export async function startLoad(t, server, flags) {
  const words = Object.entries(flags).flatMap(([name, value]) =>
    value === true ? [`--${name}`] : [`--${name}`, String(value)],
  );
  const args = ['-c', '1', binary('ludus'), 'load', '--server', server.url, '--json', ...words];
  const program = new Program(t, 'taskset', args);
  await program.output(/matches are set up/, 'stderr');
  return {
    /** Call it near the end. */
    async report() {
      const { code, stdout, stderr } = await program.exit();
      assert.equal(code, 0, stderr.slice(-300));
      return JSON.parse(stdout);
    },
  };
}

/** One run, measured from a second after its start until just before its end. */
export function measure(flags, programs) {
  return scoped(async (t) => {
    const server = await startPinned(t, programs);
    const emptyMiB = residentMiB(server);
    const load = await startLoad(t, server, { ...flags, seconds: flags.seconds + 1.5 });
    await sleep(1000);
    const [moves, cpu] = [await committedMoves(server), cpuSeconds(server)];
    await sleep(flags.seconds * 1000);
    const usPerMove = ((cpuSeconds(server) - cpu) * 1e6) / ((await committedMoves(server)) - moves);
    const kibPerMatch = ((residentMiB(server) - emptyMiB) * 1024) / flags.matches;
    return { usPerMove, kibPerMatch, ...(await load.report()) };
  });
}

export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** Runs each of `runs` in turn, `rounds` times over, and gives the results of each. */
export async function interleaved(rounds, ...runs) {
  const results = runs.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, run] of runs.entries()) results[index].push(await run());
  }
  return results;
}

export function show(label, value, unit = '') {
  console.log(`  ${label.padEnd(52)}${value.toFixed(value >= 100 ? 0 : 2).padStart(9)} ${unit}`);
}

/** Prints a ratio beside its target. A miss makes the run fail. */
export function expectRatio(label, ratio, target) {
  show(label, ratio, `× (at most ${target})${ratio <= target ? '' : ' MISSED'}`);
  if (!(ratio <= target)) process.exitCode = 1;
}
