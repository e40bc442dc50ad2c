// node:test, with a deadline for each test, so that a promise that never settles is a failure.

import { describe, it } from 'node:test';

const TIMEOUT_MS = 240_000;

export const test = (name, body) => it(name, { timeout: TIMEOUT_MS }, body);

/** Runs the tests that `define` declares at the same time: for those that mostly wait. */
export const together = (name, define) => describe(name, { concurrency: true }, define);
