// Node cannot run TypeScript by itself, so this bundles a module of languages/ and imports it.

import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** @param {string} name */
export async function load(name) {
  const { outputFiles } = await build({
    entryPoints: [pathOf(`languages/${name}.ts`)],
    bundle: true,
    platform: 'node',
    format: 'esm',
    write: false,
    define: { ROOT: JSON.stringify(pathOf('../../../')) },
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
