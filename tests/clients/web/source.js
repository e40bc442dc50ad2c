import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../../e2e/support/program.js';

/** Imports one of the browser client's modules that needs no DOM. */
export async function importSource(path) {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, 'clients/web/src', path)],
    bundle: true,
    format: 'esm',
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
