// The config file that the package ships, and mistakes in one.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT, runProgram, startProgram } from '../support/program.js';
import { greet, openSocket } from '../support/raw.js';
import { scratchFolder } from '../support/scope.js';
import { listening, startServer } from '../support/server.js';
import { test } from '../support/test.js';

const SHIPPED = await readFile(join(ROOT, 'deploy/ludus.toml'), 'utf8');

async function configFlags(t, text) {
  const path = join(await scratchFolder(t), 'ludus.toml');
  await writeFile(path, text);
  return ['--config', path];
}

test('the shipped file has every option, and each of its examples works', async (t) => {
  const everything = SHIPPED.replaceAll(/^#(?=\w)/gm, '');
  const keys = everything.match(/^[\w-]+(?= = )/gm);
  const { stdout } = await runProgram(t, 'ludus-server', ['--help']);
  const flags = stdout.match(/(?<=^ +--)(?!help|version|config)[\w-]+/gm);
  assert.deepEqual(keys.sort(), flags.sort());

  const text = join(await scratchFolder(t), 'text');
  await writeFile(text, 'Salve');
  // Those for a cluster name other machines.
  const alone = everything
    .replaceAll(/^(database|nats|nats-ca) = .*/gm, '')
    .replace('/etc/ludus/lessons', join(ROOT, 'server/lessons/courses'))
    .replaceAll(/\/etc\/ludus\/\w+\.(md|txt)/g, text);
  const server = await startServer(t, { flags: await configFlags(t, alone) });
  assert.equal((await greet(t, server)).welcome.public_url, 'https://ludus.example.org');
});

test('comments may stand anywhere, and a # in quotes is not one', async (t) => {
  const data = join(await scratchFolder(t), 'form #3, b');
  const lines = [
    `data = '${data}' # Here.`,
    'allow-origin = [',
    '  "https://a.example", # One.',
    '  # "https://b.example",',
    ']',
    'trusted-proxy = []',
    'lan = False',
  ];
  const flags = await configFlags(t, lines.join('\n'));
  const program = await startProgram(t, 'ludus-server', [...flags, '--listen', '127.0.0.1:0']);
  const server = { url: await listening(program) };
  assert.ok(existsSync(join(data, 'ludus.db')));
  await openSocket(t, server, { origin: 'https://a.example' });
  await assert.rejects(openSocket(t, server, { origin: 'https://b.example' }), /403/);
  assert.equal((await greet(t, server)).welcome.public_url, undefined);
});

test('a mistake in the file is named with its key', async (t) => {
  const mistakes = [
    ['trusted-proxy = ["127.0.0.1", "proxy.example"]', /trusted-proxy.*proxy\.example/],
    ['trusted-proxy = "10.0.0.0/33"', /trusted-proxy/],
    ['trusted-proxies = "::1"', /unknown key.*trusted-proxies/],
    ['listen = "localhost:http"', /listen/],
    ['log-format = "xml"', /log-format/],
    ['log-level = loud', /log-level/],
    ['lan = "perhaps"', /lan/],
    ['bot-threads = 0', /bot-threads/],
    ['claim-grace = "1 min"', /claim-grace/],
    ['claim-grace = 1,000', /claim-grace/],
    ['data = ""', /data/],
    ['data = /srv/class room', /data/],
    ['data', /data/],
    ['chat', /chat/],
    ['chat: off', /chat/],
    ['chat = "on"\nlan = false\nchat = "off"', /line 3.*chat/],
    ['chat = "on"\nCHAT = "off"', /chat.*twice/],
    ['chat = ["on", "off"]', /chat.*one value/],
    ['# A comment.\r\n\r\nchat = "of"', /line 3.*chat/],
    ['[server]\nchat = "off"', /server/],
    ['[restore]\nFILE = "old.db"', /restore/],
  ];
  for (const [text, cause] of mistakes) {
    const args = ['admin', 'health', ...(await configFlags(t, text))];
    const { code, stderr } = await runProgram(t, 'ludus-server', args);
    assert.equal(code, 2, `${text}: ${stderr}`);
    assert.match(stderr, cause);
    assert.match(stderr, /config file/);
  }
});
