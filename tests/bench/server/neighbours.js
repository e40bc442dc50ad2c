// Whether other work on the server holds up players.

import { PASSWORD, registered } from '../../e2e/support/accounts.js';
import { greet } from '../../e2e/support/raw.js';
import { cleanup } from '../../e2e/support/scope.js';
import {
  expectRatio,
  interleaved,
  median,
  pin,
  scoped,
  show,
  startLoad,
  startPinned,
} from './harness.js';

const SECONDS = 8;

/** Keeps the password queue busy until the run ends. */
async function floodSignIns(t, server) {
  await registered(t, server, 'Livia');
  let flooding = true;
  const signIn = async () => {
    const guest = await greet(t, server);
    while (flooding) await guest.ask('sign_in', { name: 'Livia', password: PASSWORD });
  };
  for (let count = 0; count < 50; count++) signIn().catch(() => {});
  cleanup(t, () => (flooding = false));
}

const longer = { seconds: SECONDS + 20 };
const NEIGHBOURS = [
  ['nothing else', () => {}],
  [
    'a match with 5,000 spectators',
    (t, server) => startLoad(t, server, { ...longer, matches: 1, spectators: 5000, rate: 2 }),
  ],
  [
    '50 matches against level 5',
    (t, server) => startLoad(t, server, { ...longer, matches: 50, rules: 'mixed', bot: 5 }),
  ],
  ['a flood of sign-ins', floodSignIns],
];

function p99Beside(startNeighbour) {
  return scoped(async (t) => {
    const server = await startPinned(t);
    await startNeighbour(t, server);
    const load = await startLoad(t, server, { matches: 200, rate: 2, seconds: SECONDS });
    return (await load.report()).latency_ms.p99;
  });
}

export async function neighbours() {
  pin(process, 1);
  const rounds = await interleaved(
    3,
    ...NEIGHBOURS.map(
      ([, start]) =>
        () =>
          p99Beside(start),
    ),
  );
  const [alone] = rounds;
  for (const [index, [name]] of NEIGHBOURS.entries()) {
    show(`p99 beside ${name}`, median(rounds[index]), 'ms');
    if (index > 0)
      expectRatio('', median(rounds[index].map((p99, round) => p99 / alone[round])), 3);
  }
}
