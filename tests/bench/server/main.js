// The server's benchmarks: `./dev bench server [NAME…]`. They need two quiet cores.

import { archive } from './archive.js';
import { cluster } from './cluster.js';
import { idle, moves, scale, soak, spectators } from './costs.js';
import { neighbours } from './neighbours.js';

const BENCHMARKS = { moves, spectators, idle, neighbours, archive, cluster, scale, soak };

const names = process.argv.slice(2);
if (names.some((name) => !Object.hasOwn(BENCHMARKS, name))) {
  console.error(`The server's benchmarks are: ${Object.keys(BENCHMARKS).join(', ')}`);
  process.exit(2);
}
for (const name of names.length > 0 ? names : Object.keys(BENCHMARKS)) {
  console.log(`${name}:`);
  await BENCHMARKS[name]();
}
