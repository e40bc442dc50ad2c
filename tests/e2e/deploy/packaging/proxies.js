// Real Caddy and nginx on loopback, with the set-ups in deploy/ and a certificate made here.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { connect } from 'node:tls';
import { freePort } from '../../support/ports.js';
import { cleanup, poll, scratchFolder } from '../../support/scope.js';
import { adapted, startInstalled, tool } from './support.js';

/** The browser's name for the loopback address. */
const NAME = 'classroom.test';

async function makeCertificate(folder) {
  const [certificate, key] = [join(folder, 'fullchain.pem'), join(folder, 'privkey.pem')];
  await tool('openssl', [
    ...'req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:P-256'.split(' '),
    ...['-subj', `/CN=${NAME}`, '-addext', `subjectAltName=IP:127.0.0.1,DNS:${NAME}`],
    ...['-out', certificate, '-keyout', key],
  ]);
  return { certificate, key };
}

export function caddy(file, { name = 'ludus.example.org', target = '127.0.0.1:8753' } = {}) {
  return async ({ folder, port, upstream, certificate, key }) => {
    const site = await adapted(`caddy/${file}`, {
      [`${name} {`]: `https://:${port} {\nbind 127.0.0.1\ntls ${certificate} ${key}`,
      [target]: upstream,
    });
    const path = join(folder, 'Caddyfile');
    await writeFile(path, `{\nadmin off\nauto_https off\n}\n${site}`);
    return ['caddy', 'run', '--config', path];
  };
}

const nginxFile = (file, upstream, changes) =>
  adapted(`nginx/${file}`, { '127.0.0.1:8753': upstream, ...changes });

async function nginxCommand(folder, sites) {
  const temporary = ['client_body', 'fastcgi', 'proxy', 'scgi', 'uwsgi'];
  const path = join(folder, 'nginx.conf');
  await writeFile(
    path,
    `daemon off; master_process off; pid nginx.pid;
    events { worker_connections 2048; }
    http {
      access_log access.log;
      ${temporary.map((name) => `${name}_temp_path ${name};`).join('\n')}
      ${sites}
    }`,
  );
  return ['nginx', '-p', folder, '-e', 'stderr', '-c', path];
}

export async function nginxSite({ folder, port, plainPort, upstream }) {
  const site = await nginxFile('site.conf', upstream, {
    'listen 443': `listen 127.0.0.1:${port}`,
    'listen 80': `listen 127.0.0.1:${plainPort}`,
    'listen [::]': '# listen [::]',
    '/etc/letsencrypt/live/ludus.example.org': folder,
  });
  return nginxCommand(folder, site);
}

export async function nginxSubPath({ folder, port, upstream, certificate, key }) {
  const site = `server {
    listen 127.0.0.1:${port} ssl;
    ssl_certificate ${certificate};
    ssl_certificate_key ${key};
    location ~ \\.(js|css)$ { return 404; }
    ${await nginxFile('sub-path.conf', upstream)}
  }`;
  return nginxCommand(folder, site);
}

function accepts(port, ca) {
  const socket = connect({ host: '127.0.0.1', port, ca });
  const outcome = once(socket, 'secureConnect').then(
    () => true,
    () => false,
  );
  return outcome.finally(() => socket.destroy());
}

/** Starts the proxy that `configure` gives a command for. `ca` and `certificate` vouch for it. */
export async function startTlsProxy(t, server, configure, base) {
  const folder = await scratchFolder(t);
  const [port, plainPort] = [await freePort(), await freePort()];
  const { certificate, key } = await makeCertificate(folder);
  const upstream = `127.0.0.1:${server.port}`;
  const command = await configure({ folder, port, plainPort, upstream, certificate, key });
  const program = await startInstalled(t, command);
  cleanup(t, () => assert.ok(!program.ending, program.describe()));
  const ca = await readFile(certificate);
  await poll(() => program.ending ?? accepts(port, ca), command[0]);
  assert.ok(!program.ending, program.describe());
  return { url: `https://127.0.0.1:${port}${base}`, port, base, certificate, ca };
}
