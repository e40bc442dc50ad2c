// node build.js FOLDER   bundles the page into one file, FOLDER/page.pack.
//
// The pack is what ludus-server embeds (see server/api/page.cpp). For each file it has a line
// "PATH TYPE HASH PLAIN_BYTES GZIP_BYTES", then the file, then the file gzipped.

import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const SOURCES = fileURLToPath(new URL('../src/', import.meta.url));
const BROWSERS = ['chrome100', 'firefox104', 'safari15.4'];
const TYPES = {
  '.html': 'text/html;charset=utf-8',
  '.js': 'text/javascript;charset=utf-8',
  '.css': 'text/css;charset=utf-8',
  '.svg': 'image/svg+xml',
};

/** @typedef {{ path: string, bytes: Buffer }} File */

/** @param {Buffer} bytes */
function hashOf(bytes) {
  return createHash('sha256').update(bytes).digest('hex').slice(0, 16);
}

/** @type {(extension: string, bytes: Buffer) => File} */
function asset(extension, bytes) {
  return { path: `assets/ludus-${hashOf(bytes)}${extension}`, bytes };
}

/** @param {string} entry */
async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [join(SOURCES, entry)],
    bundle: true,
    minify: true,
    format: 'esm',
    target: BROWSERS,
    conditions: ['ludus-source'],
    write: false,
  });
  return Buffer.from(outputFiles[0].contents);
}

/** @param {File} file */
function packed({ path, bytes }) {
  const gzip = gzipSync(bytes, { level: 9 });
  const line = [path, TYPES[extname(path)], hashOf(bytes), bytes.length, gzip.length].join(' ');
  return Buffer.concat([Buffer.from(`${line}\n`), bytes, gzip]);
}

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: node build.js FOLDER');
  process.exit(2);
}

const assets = {
  script: asset('.js', await bundle('main.tsx')),
  style: asset('.css', await bundle('styles/main.css')),
  icon: asset('.svg', await readFile(join(SOURCES, 'icon.svg'))),
};
const template = await readFile(join(SOURCES, 'index.html'), 'utf8');

/** Addresses are relative, so each depth has its own page. @param {string} toRoot */
function page(toRoot) {
  return Buffer.from(template.replace(/\{\{(\w+)\}\}/g, (_, name) => toRoot + assets[name].path));
}

const files = [
  { path: 'home.html', bytes: page('') },
  { path: 'match.html', bytes: page('../') },
  ...Object.values(assets),
];
await mkdir(folder, { recursive: true });
await writeFile(join(folder, 'page.pack'), Buffer.concat(files.map(packed)));
