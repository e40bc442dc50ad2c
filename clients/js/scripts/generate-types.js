// Writes src/protocol.ts from protocol/schema.json. With --check it only compares the two.

import { readFile, writeFile } from 'node:fs/promises';
import { compile } from 'json-schema-to-typescript';
import { format, resolveConfig } from 'prettier';

const source = new URL('../../../protocol/schema.json', import.meta.url);
const target = new URL('../src/protocol.ts', import.meta.url);

const { definitions } = JSON.parse(await readFile(source, 'utf8'));
// The generator emits what its root refers to, so the root refers to everything.
const anyOf = Object.keys(definitions).map((name) => ({ $ref: `#/definitions/${name}` }));
const types = await compile({ anyOf, definitions }, 'Definition', {
  bannerComment: '// Generated from protocol/schema.json by `npm run generate`. Do not edit.',
  additionalProperties: false,
  ignoreMinAndMaxItems: true,
  format: false,
});
const withoutRoot = types.replace(/^export type Definition = .*$/m, '');
const text = await format(withoutRoot, { ...(await resolveConfig(target)), parser: 'typescript' });

if (!process.argv.includes('--check')) {
  await writeFile(target, text);
} else if (text !== (await readFile(target, 'utf8'))) {
  console.error('clients/js/src/protocol.ts differs from the schema: run `npm run generate`');
  process.exitCode = 1;
}
