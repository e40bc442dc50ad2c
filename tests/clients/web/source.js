import { join } from 'node:path';
import { build } from 'esbuild';
import { load } from '../../../clients/web/scripts/load.js';
import { ROOT } from '../../e2e/support/program.js';

const asUrl = (script) => `data:text/javascript;base64,${Buffer.from(script).toString('base64')}`;

const [{ scripts }] = (await load('bundles')).bundles();
const english = { tag: 'en', files: { first: asUrl(scripts.first), later: asUrl(scripts.later) } };

/** Imports one of the browser client's modules that needs no DOM, with its words in English. */
export async function importSource(path) {
  const contents = `
    import { loadWords, locales } from './text/index.ts';
    locales.push('en-GB');
    await Promise.all(['first', 'later'].map(loadWords));
    export default await import('./${path}');`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: join(ROOT, 'clients/web/src') },
    define: { LANGUAGES: JSON.stringify([english]) },
    bundle: true,
    format: 'esm',
    write: false,
  });
  return (await import(asUrl(outputFiles[0].text))).default;
}
