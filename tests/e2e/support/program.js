// Runs the built binaries.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Changes, cleanup, scratchFolder } from './scope.js';

export const ROOT = fileURLToPath(new URL('../../../', import.meta.url));

const SANITIZER_REPORT = /(Address|Leak|Thread|UndefinedBehavior)Sanitizer|runtime error:/;

/** The path of `ludus-server` or `ludus`. */
export function binary(name, folder = process.env.LUDUS_BIN ?? 'build/release/bin') {
  const path = resolve(ROOT, folder, name);
  assert.ok(existsSync(path), `${path} is missing: run ./dev build, or set LUDUS_BIN`);
  return path;
}

/** The path of the first of these programs that is on the PATH. */
export function findProgram(names) {
  const folders = process.env.PATH.split(delimiter);
  const path = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  assert.ok(path, `${names[0]} is not on the PATH: ./dev installs it`);
  return path;
}

/** An `env` that loads one of the shims of tests/support into a program, with its `settings`. */
export const preloading = (shim, settings) => ({
  LD_PRELOAD: join(binary('ludus-server'), `../../tests/lib${shim}.so`),
  ASAN_OPTIONS: 'verify_asan_link_order=0',
  ...settings,
});

/** An environment in which a program sees none of the user's settings and keeps all in `home`. */
export function isolatedEnv(home, extra = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(LUDUS_|XDG_|NODE_TEST_|NO_COLOR$|FORCE_COLOR$)/.test(name),
  );
  return {
    ...Object.fromEntries(inherited),
    HOME: home,
    XDG_DATA_HOME: join(home, 'data'),
    XDG_CONFIG_HOME: join(home, 'config'),
    XDG_STATE_HOME: join(home, 'state'),
    ...extra,
  };
}

/** A child process with piped input and recorded output. A sanitizer's report fails the test. */
export class Program {
  stdout = '';
  stderr = '';
  /** `{code, signal}` once it has ended. */
  ending;
  #child;
  #changes = new Changes();

  constructor(t, path, args, options = {}) {
    this.command = [path, ...args].join(' ');
    this.#child = spawn(path, args, options);
    for (const stream of ['stdout', 'stderr']) {
      this.#child[stream].setEncoding('utf8').on('data', (text) => {
        this[stream] += text;
        this.#changes.notify();
      });
    }
    // A program may end before it has read all of its input.
    this.#child.stdin.on('error', () => {});
    this.#child.on('error', (error) => (this.stderr += `${error}\n`));
    this.#child.on('close', (code, signal) => {
      this.ending = { code, signal };
      this.#changes.notify();
    });
    cleanup(t, () => this.kill());
  }

  get pid() {
    return this.#child.pid;
  }

  /** Sends one line of input. */
  type(line) {
    this.#child.stdin.write(`${line}\n`);
  }

  endInput(text = '') {
    this.#child.stdin.end(text);
  }

  signal(name) {
    if (!this.ending) this.#child.kill(name);
  }

  /** Waits for `pattern` in standard output (or in `stream`), and gives the match. */
  output(pattern, stream = 'stdout') {
    const find = () => {
      const found = this[stream].match(pattern);
      assert.ok(found || !this.ending, `ended without printing ${pattern}: ${this.describe()}`);
      return found;
    };
    return this.#changes.until(find, () => `${pattern} from ${this.describe()}`);
  }

  /** Waits for the end, and gives `{code, signal, stdout, stderr}`. */
  async exit(ms) {
    await this.#changes.until(
      () => this.ending,
      () => `the end of ${this.describe()}`,
      ms,
    );
    assert.doesNotMatch(this.stderr, SANITIZER_REPORT, this.describe());
    return { ...this.ending, stdout: this.stdout, stderr: this.stderr };
  }

  kill() {
    this.signal('SIGKILL');
    return this.exit();
  }

  describe() {
    return `${this.command}\n${this.stdout.slice(-2000)}\n${this.stderr.slice(-8000)}`;
  }
}

/** Starts a built binary. Give two runs the same `home` to share their stored identity. */
export async function startProgram(t, name, args, { home, env, programs } = {}) {
  home ??= await scratchFolder(t);
  return new Program(t, binary(name, programs), args, { env: isolatedEnv(home, env), cwd: home });
}

/** Runs a built binary to its end, with `input` piped in. Long work may be given more `ms`. */
export async function runProgram(t, name, args, { input, ms, ...options } = {}) {
  const program = await startProgram(t, name, args, options);
  program.endInput(input);
  return program.exit(ms);
}

export const startLudus = (t, args, options) => startProgram(t, 'ludus', args, options);
export const runLudus = (t, args, options) => runProgram(t, 'ludus', args, options);
