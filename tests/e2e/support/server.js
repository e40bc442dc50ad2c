// A real ludus-server on a free loopback port, with a scratch data folder.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runProgram, startProgram } from './program.js';
import { cleanup, scratchFolder } from './scope.js';

/** Waits for a server's ready line, and gives its URL. */
export async function listening(program) {
  const [, url] = await program.output(/^listening on (http:\/\/\S+)\n/m);
  return url;
}

export class Server {
  /** Set it to 0 before a restart if no client came yet: then nothing keeps others off the port. */
  port = 0;
  /** The current or latest process. */
  program;
  #t;
  #runs = [];
  #running = false;

  constructor(t, home, { flags = [], env = {}, programs }) {
    this.#t = t;
    this.home = home;
    this.data = join(home, 'ludus');
    this.flags = flags;
    this.env = env;
    this.programs = programs;
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  get pid() {
    return this.program.pid;
  }

  /** All that every run has printed. */
  get log() {
    return this.#runs.map((run) => run.stdout + run.stderr).join('');
  }

  /** Starts on the port and the data of the last run, if there was one. */
  async start() {
    const args = ['--listen', `127.0.0.1:${this.port}`, '--data', this.data, ...this.flags];
    const program = await startProgram(this.#t, 'ludus-server', args, this);
    this.program = program;
    this.#runs.push(program);
    this.port = Number(new URL(await listening(program)).port);
    this.#running = true;
    // Stopping gently, ahead of the program's own clean-up, lets the leak checker run.
    cleanup(this.#t, () => this.#running && this.stop());
  }

  /** Sends SIGTERM, and expects a clean exit. */
  async stop() {
    const { code } = await this.#end('SIGTERM');
    assert.equal(code, 0, `an unclean exit: ${this.program.describe()}`);
  }

  async kill() {
    const { signal } = await this.#end('SIGKILL');
    assert.equal(signal, 'SIGKILL', `it had already ended: ${this.program.describe()}`);
  }

  /** Ends the server by `kill` or `stop`, and starts it again. */
  async restart(how = 'kill') {
    await this[how]();
    await this.start();
  }

  /** Runs `ludus-server admin` against this server. */
  admin(...args) {
    return runProgram(this.#t, 'ludus-server', ['admin', ...args, '--data', this.data], this);
  }

  #end(signal) {
    this.#running = false;
    this.program.signal(signal);
    return this.program.exit();
  }
}

/** Starts a server for test `t`, with more `flags` and `env`. It must stop cleanly at the end. */
export async function startServer(t, options = {}) {
  const server = new Server(t, await scratchFolder(t), options);
  await server.start();
  return server;
}

export function residentMiB({ pid }) {
  return readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmRSS:\s+(\d+)/)[1] / 1024;
}

/** For tests that play faster than any person. */
export const UNLIMITED = { flags: ['--rate-limits', 'off'] };
