// What a cluster's nodes cost, and how long it is without a hub.

import { setTimeout as sleep } from 'node:timers/promises';
import { hubAmong, startCluster } from '../../e2e/cluster/services.js';
import { greet } from '../../e2e/support/raw.js';
import { poll } from '../../e2e/support/scope.js';
import { committedMoves, cpuSeconds, median, scoped, show, startLoad } from './harness.js';

/** All the sockets are on the second node, so that the first is a hub alone. */
async function showCosts(t, { nodes: [hub, gateway], nats }) {
  const load = await startLoad(t, gateway, { matches: 200, seconds: 7.5 });
  await sleep(1000);
  const parts = Object.entries({ hub, gateway, NATS: nats.program });
  const [moves, before] = [await committedMoves(hub), parts.map(([, part]) => cpuSeconds(part))];
  await sleep(6000);
  const played = (await committedMoves(hub)) - moves;
  for (const [index, [name, part]] of parts.entries()) {
    show(name, ((cpuSeconds(part) - before[index]) * 1e6) / played, 'µs a move');
  }
  show('moves a second, with everything on one machine', (await load.report()).moves_per_second);
}

/** From the signal until a socket on another node has a change acknowledged again. */
async function outageSeconds(t, nodes, how) {
  const hub = await hubAmong(nodes);
  const client = await greet(
    t,
    nodes.find((node) => node !== hub),
  );
  const start = performance.now();
  await hub[how]();
  await poll(async () => (await client.ask('create', { rules: 'rota' })).type === 'ok', 'a hub');
  const seconds = (performance.now() - start) / 1000;
  await hub.start();
  return seconds;
}

export function cluster() {
  return scoped(async (t) => {
    const services = await startCluster(t);
    await showCosts(t, services);
    for (const how of ['kill', 'stop']) {
      const times = [];
      while (times.length < 5) times.push(await outageSeconds(t, services.nodes, how));
      show(`no hub after a ${how}`, median(times), `s (at most ${Math.max(...times).toFixed(2)})`);
    }
  });
}
