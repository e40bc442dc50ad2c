// node build.js FOLDER   bundles the page into one file, FOLDER/page.pack.
//
// The pack is what ludus-server embeds (see server/api/assets.cpp). For each file it has a line
// "PATH TYPE HASH PLAIN_BYTES GZIP_BYTES", then the file, then the file gzipped.

import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { load } from './load.js';

const SOURCES = fileURLToPath(new URL('../src/', import.meta.url));
const PACKAGES = fileURLToPath(new URL('../../../node_modules/', import.meta.url));
const FONT = '@fontsource/marcellus/files/marcellus-latin-400-normal.woff2';
const BUNDLED = ['preact', 'lean-qr', 'fflate', '@noble/hashes', '@fontsource/marcellus'];
const OLDEST = JSON.parse(await readFile(new URL('../browsers.json', import.meta.url), 'utf8'));
const BROWSERS = Object.entries(OLDEST).map(([name, version]) => name + version);
/** The screens that are loaded only when opened, each with styles/NAME.css. */
const LAZY_STYLES = [
  'about',
  'analysis',
  'exhibit',
  'learn',
  'moderation',
  'print',
  'teach',
  'tournament',
];
/**
 * esbuild makes a part for each set of screens that share code, and a first visit would fetch a
 * dozen. If all that is loaded later imports the whole app, that is one part.
 * @type {import('esbuild').Plugin}
 */
const onePart = {
  name: 'one-part',
  setup(bundler) {
    const filter = new RegExp(`/((${LAZY_STYLES.join('|')})/screen\\.tsx|account/zip\\.ts)$`);
    bundler.onLoad({ filter }, async ({ path }) => ({
      contents: `import '../shell/app.js';\n${await readFile(path, 'utf8')}`,
      loader: 'tsx',
    }));
  },
};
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

/** @type {(entry: string, options: import('esbuild').BuildOptions) => Promise<import('esbuild').BuildResult>} */
function bundle(entry, options) {
  return build({
    entryPoints: [join(SOURCES, entry)],
    bundle: true,
    minify: true,
    format: 'esm',
    target: BROWSERS,
    conditions: ['ludus-source'],
    write: false,
    ...options,
  });
}

/** @type {(entry: string, font: File) => Promise<File>} */
async function stylesheet(entry, font) {
  const { outputFiles } = await bundle(entry, { external: ['font.woff2'] });
  return asset('.css', Buffer.from(outputFiles[0].text.replace('font.woff2', basename(font.path))));
}

/**
 * The main script, those that it needs at once, and all of them, with the screens that are loaded
 * only when opened. Each of `paths` is a constant in them.
 * @param {Record<string, unknown>} paths
 */
async function scripts(paths) {
  const define = Object.fromEntries(
    Object.entries(paths).map(([name, path]) => [name, JSON.stringify(path)]),
  );
  const names = { outdir: 'parts', entryNames: 'part-[hash]', chunkNames: 'part-[hash]' };
  const options = { ...names, define, splitting: true, metafile: true, plugins: [onePart] };
  const { outputFiles, metafile } = await bundle('main.ts', options);
  // A part's own name already follows from its content and from that of its imports.
  const pathOf = (part) => asset('.js', Buffer.from(basename(part))).path;
  const renamed = (text) => text.replace(/part-\w{8}\.js/g, (part) => basename(pathOf(part)));
  const partOf = (entry) =>
    Object.keys(metafile.outputs).find((part) =>
      metafile.outputs[part].entryPoint?.endsWith(entry),
    );
  const needed = new Set([partOf('src/main.ts'), partOf('shell/start.tsx')]);
  for (const part of needed) {
    for (const { kind, path } of metafile.outputs[part].imports) {
      if (kind === 'import-statement') needed.add(path);
    }
  }
  const [main, ...preloaded] = [...needed].map(pathOf);
  return {
    main: { path: main },
    needed: preloaded,
    all: outputFiles.map(({ path, text }) => ({
      path: pathOf(path),
      bytes: Buffer.from(renamed(text)),
    })),
  };
}

/** Each language as the page knows it, and the files of all. The server reads those in languages/. */
async function languages() {
  const files = [];
  const entries = (await load('bundles')).bundles().map(({ scripts, phrases, ...language }) => {
    const names = Object.entries(scripts).map(([part, text]) => {
      files.push(asset('.js', Buffer.from(text)));
      return [part, basename(files.at(-1).path)];
    });
    const entry = { ...language, files: Object.fromEntries(names) };
    const folder = `languages/${language.tag.toLowerCase()}`;
    files.push({ path: `${folder}/first.txt`, bytes: Buffer.from(entry.files.first) });
    if (phrases) files.push({ path: `${folder}/phrases.txt`, bytes: Buffer.from(phrases) });
    return entry;
  });
  return { entries, files };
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
const style = await stylesheet('styles/main.css', font);
const lazyStyles = await Promise.all(
  LAZY_STYLES.map((name) => stylesheet(`styles/${name}.css`, font)),
);
const icon = asset('.svg', await readFile(join(SOURCES, 'icon.svg')));
const words = await languages();
const script = await scripts({
  LANGUAGES: words.entries,
  LICENCES: notices.path,
  STYLES: Object.fromEntries(LAZY_STYLES.map((name, index) => [name, lazyStyles[index].path])),
});
const worker = await bundle('../worker/sw.ts', { format: 'iife' });
const template = await readFile(join(SOURCES, 'index.html'), 'utf8');

/** Addresses are relative, so each depth has its own page. @param {string} toRoot */
function page(toRoot) {
  const preload = (path) => `<link rel="modulepreload" href="${toRoot}${path}" />`;
  const fillings = {
    root: toRoot,
    icon: toRoot + icon.path,
    style: toRoot + style.path,
    script: toRoot + script.main.path,
    preloads: script.needed.map(preload).join(''),
  };
  // The server fills in the rest.
  const filled = template.replace(
    /(?:<!-- )?\{\{(\w+)\}\}(?: -->)?/g,
    (gap, name) => fillings[name] ?? gap,
  );
  return Buffer.from(filled);
}

const files = [
  { path: 'home.html', bytes: page('') },
  { path: 'inner.html', bytes: page('../') },
  { path: 'embed.html', bytes: page('../../') },
  { path: 'sw.js', bytes: Buffer.from(worker.outputFiles[0].text) },
  ...[font, notices, style, icon],
  ...lazyStyles,
  ...script.all,
  ...words.files,
];
await mkdir(folder, { recursive: true });
await writeFile(join(folder, 'page.pack'), Buffer.concat(files.map(packed)));
