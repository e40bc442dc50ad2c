// What the terminal client's tests share.

import assert from 'node:assert/strict';
import { startLudus } from '../support/program.js';
import { greet } from '../support/raw.js';
import { scratchFolder } from '../support/scope.js';

/** Someone with a home folder of their own, whose `ludus` reaches `server`. */
export async function person(t, server) {
  const home = await scratchFolder(t);
  const env = { LUDUS_SERVER: server.url };
  const start = (...args) => startLudus(t, args, { home, env });
  const pipe = async (input, ...args) => {
    const program = await start(...args);
    program.endInput(input);
    return program.exit();
  };
  return { home, env, start, pipe, run: (...args) => pipe('', ...args) };
}

/** Waits for the invitation. */
export async function invitation(program) {
  const [, link, match] = await program.output(/^ {2}(http\S+\/m\/(\w+))\n/m);
  return { link, match };
}

/** Livia as white in a piped terminal, which connects `through` a proxy, and Marcus on a socket. */
export async function terminalMatch(t, server, { args = ['rota'], through = server } = {}) {
  const user = await person(t, through);
  const livia = await user.start('play', ...args, '--side', 'white', '--name', 'Livia');
  const { match } = await invitation(livia);
  const marcus = await greet(t, server, { name: 'Marcus' });
  await marcus.ok('join', { match });
  await livia.output(/Your turn/);
  const state = (fits) => marcus.state(match, fits);
  const ask = (type, fields) => marcus.ok(type, { match, ...fields });
  /** Marcus plays once it is his turn. */
  const reply = async (step) => {
    const { seq } = await state(({ turn }) => turn === 'black');
    await ask('move', { seq, step });
    await state((next) => next.seq > seq);
  };
  return { user, livia, marcus, match, state, ask, reply };
}

/** A run that ended with one line on standard error. */
export function assertRefused({ code, stderr }, pattern, expectedCode = 1) {
  assert.match(stderr, /^ludus: [^\n]+\n$/);
  assert.match(stderr, pattern);
  assert.equal(code, expectedCode);
}

export function assertDone({ code, stdout, stderr }, ...patterns) {
  assert.equal(code, 0, stdout + stderr);
  for (const pattern of patterns) assert.match(stdout, pattern);
}

export const lines = (...texts) => texts.map((text) => `${text}\n`).join('');
