#!/usr/bin/env node
// An engine for every game of Ludus. It knows no rules: see docs/engines.md.

import { createInterface } from 'node:readline';

/**
 * Plays at random, unless a step removes a piece or brings one home. Make this cleverer!
 * @param {{ legal: string[] }} state
 */
function choose({ legal }) {
  const good = legal.filter((step) => step.startsWith('x') || step.endsWith('off'));
  const steps = good.length > 0 ? good : legal;
  return steps[Math.floor(Math.random() * steps.length)];
}

let state = { legal: [] };
for await (const line of createInterface({ input: process.stdin })) {
  const [command] = line.split(' ');
  if (command === 'ugi') {
    console.log('id name Greedy JavaScript');
    console.log('option name State type check default true');
    console.log('ugiok');
  } else if (command === 'isready') {
    console.log('readyok');
  } else if (command === 'state') {
    state = JSON.parse(line.slice(command.length));
  } else if (command === 'go') {
    console.log('bestmove', choose(state));
  } else if (command === 'quit') {
    process.exit();
  }
}
