// node build.js FOLDER   bundles the page into one file, FOLDER/page.pack.
//
// The pack is what ludus-server embeds (see server/api/page.cpp). For each file it has a line
// "PATH TYPE HASH PLAIN_BYTES GZIP_BYTES", then the file, then the file gzipped.

import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const SOURCES = fileURLToPath(new URL('../src/', import.meta.url));
const PACKAGES = fileURLToPath(new URL('../../../node_modules/', import.meta.url));
const FONT = '@fontsource/marcellus/files/marcellus-latin-400-normal.woff2';
const BUNDLED = ['preact', 'lean-qr', 'fflate', '@noble/hashes', '@fontsource/marcellus'];
const BROWSERS = ['chrome100', 'firefox104', 'safari15.4'];
const TYPES = {
  '.html': 'text/html;charset=utf-8',
  '.js': 'text/javascript;charset=utf-8',
  '.css': 'text/css;charset=utf-8',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain;charset=utf-8',
  '.woff2': 'font/woff2',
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

/** The notices that must travel with others' work. */
async function licences() {
  const read = async (name) => `${name}\n\n${await readFile(join(PACKAGES, name, 'LICENSE'))}`;
  return Buffer.from((await Promise.all(BUNDLED.map(read))).join('\n\n\n'));
}

/** @type {(entry: string, options: import('esbuild').BuildOptions) => Promise<Buffer>} */
async function bundle(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [join(SOURCES, entry)],
    bundle: true,
    minify: true,
    format: 'esm',
    target: BROWSERS,
    conditions: ['ludus-source'],
    write: false,
    ...options,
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

const font = asset('.woff2', await readFile(join(PACKAGES, FONT)));
const notices = asset('.txt', await licences());
const script = await bundle('main.tsx', { define: { LICENCES: JSON.stringify(notices.path) } });
const style = await bundle('styles/main.css', { external: ['font.woff2'] });
const assets = {
  font,
  notices,
  script: asset('.js', script),
  style: asset('.css', Buffer.from(String(style).replace('font.woff2', basename(font.path)))),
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
