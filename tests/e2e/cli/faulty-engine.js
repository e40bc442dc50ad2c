// An engine that plays its first legal step, but for the fault that its argument names.

import { spawn } from 'node:child_process';
import { writeSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [fault] = process.argv.slice(2);
const FAULTS = {
  crash: () => {
    // This child keeps the pipes open.
    spawn('sleep', ['100'], { stdio: 'inherit' });
    writeSync(2, 'last \x1b[31mwords\n');
    process.exit(3);
  },
  late: () => {},
  illegal: () => console.log('bestmove z9'),
  endless: () => process.stdout.write('x'.repeat(1 << 20)),
  noisy: (step) =>
    process.stderr.write('noise\n'.repeat(200_000), () => console.log(`bestmove ${step}\r`)),
  spin: () => {
    writeSync(1, `spinning as ${process.pid}\n`);
    for (const end = Date.now() + 120_000; Date.now() < end;);
  },
  hang: (step, games) =>
    games <= 2 ? console.log(`bestmove ${step}`) : setInterval(() => {}, 1000),
};

let games = 0;
let legal;
for await (const line of createInterface({ input: process.stdin })) {
  if (line === 'ugi') console.log(`id name ${fault} ${process.pid}\noption name State\nugiok`);
  if (line === 'uginewgame') games++;
  if (line === 'isready') console.log('readyok');
  if (line === 'quit') process.exit();
  if (line.startsWith('state')) ({ legal } = JSON.parse(line.slice(6)));
  // The arena begins one game to see that the engine starts.
  if (line.startsWith('go')) FAULTS[fault](legal[0], games - 1);
}
