// Ports for programs that must be told one in advance.

import { once } from 'node:events';
import { createServer } from 'node:net';

// Linux hands out ports from 32768 on. Below that only another test can take one between the probe
// and its use, so each process has a range of its own.
const PER_PROCESS = 40;
const FIRST = 10_000 + (process.pid % 500) * PER_PROCESS;
let taken = 0;

export async function freePort() {
  for (let tries = 0; tries < PER_PROCESS; tries++) {
    const port = FIRST + (taken++ % PER_PROCESS);
    const probe = createServer().listen(port, '127.0.0.1');
    try {
      await once(probe, 'listening');
    } catch (error) {
      if (error.code === 'EADDRINUSE') continue;
      throw error;
    }
    await once(probe.close(), 'close');
    return port;
  }
  throw new Error(`the ${PER_PROCESS} ports from ${FIRST} on are all in use`);
}
