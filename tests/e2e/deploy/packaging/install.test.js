// From a fresh clone to an installation that outlives it.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { ROOT } from '../../support/program.js';
import { scratchFolder } from '../../support/scope.js';
import { assertServes, startInstalled, tool } from './support.js';

/** Enough for a whole build, should the compiler cache be cold. */
const TIMEOUT_MS = 30 * 60_000;

/** Clones the files as they are now, committed or not. */
async function cloneInto(folder) {
  const [origin, clone] = [join(folder, 'origin.git'), join(folder, 'a clone')];
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
  const git = (...args) => tool('git', args, { env, cwd: ROOT });
  const inOrigin = [`--git-dir=${origin}`, `--work-tree=${ROOT}`];
  await git('init', '--bare', origin);
  await git(...inOrigin, 'add', '--all');
  await git(...inOrigin, '-c', 'user.name=Test', '-c', 'user.email=', 'commit', '-m', 'Test');
  await git('clone', pathToFileURL(origin).href, clone);
  return clone;
}

async function checkEnginePackage(t, prefix) {
  const source = fileURLToPath(new URL('engine-user', import.meta.url));
  const build = await scratchFolder(t);
  await tool('cmake', ['-S', source, '-B', build, '-GNinja', `-DCMAKE_PREFIX_PATH=${prefix}`]);
  await tool('cmake', ['--build', build]);
  assert.equal(await tool(join(build, 'winning-step'), ['c', '2', '1', '3']), '5\n');
}

test('a git clone builds, packages and installs', { timeout: TIMEOUT_MS }, async (t) => {
  const folder = await scratchFolder(t);
  const clone = await cloneInto(folder);
  const env = { ...process.env, npm_config_prefer_offline: 'true' };
  const deb = (await tool('./dev', ['package'], { cwd: clone, env })).trim();
  assert.ok(deb.endsWith('.deb') && existsSync(deb), deb);
  const [staged, prefix] = [join(folder, 'staged'), join(folder, 'moved')];
  await tool('cmake', ['--install', 'build/release', '--prefix', staged], { cwd: clone });
  await rename(staged, prefix);
  await rm(clone, { recursive: true });

  await t.test('the server serves the page and hosts a match', async (t) => {
    const command = [join(prefix, 'bin/ludus-server'), '--listen', '127.0.0.1:0'];
    await assertServes(t, await startInstalled(t, command));
  });
  await t.test('another project finds the engine', (t) => checkEnginePackage(t, prefix));
});
