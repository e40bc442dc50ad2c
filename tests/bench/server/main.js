// The server's benchmarks: `./dev bench server [NAME…]`. They need two quiet cores.

import { abuse, ABUSES } from './abuse/run.js';
import { archive } from './archive.js';
import { arena } from './arena.js';
import { cluster } from './cluster.js';
import { idle, moves, paced, scale, soak, spectators } from './costs.js';
import { kiosk } from './kiosk.js';
import { neighbours } from './neighbours.js';
import { page } from './page.js';

const BENCHMARKS = {
  moves,
  spectators,
  idle,
  paced,
  page,
  neighbours,
  abuse,
  arena,
  archive,
  kiosk,
  cluster,
  scale,
  soak,
};
const SINGLE_ABUSES = Object.fromEntries(
  ABUSES.map((name) => [`abuse:${name}`, () => abuse([name])]),
);
const NAMED = { ...BENCHMARKS, ...SINGLE_ABUSES };

const names = process.argv.slice(2);
if (names.some((name) => !Object.hasOwn(NAMED, name))) {
  console.error(`The server's benchmarks are: ${Object.keys(NAMED).join(', ')}`);
  process.exit(2);
}
for (const name of names.length > 0 ? names : Object.keys(BENCHMARKS)) {
  console.log(`${name}:`);
  await NAMED[name]();
}
