// The catalogues in protocol/languages.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { load } from '../../../clients/web/scripts/load.js';
import { getJson } from '../../e2e/support/http.js';
import { ROOT } from '../../e2e/support/program.js';
import { greet } from '../../e2e/support/raw.js';
import { startServer } from '../../e2e/support/server.js';
import { test } from '../../e2e/support/test.js';

const [
  { readCatalogue, translatedTags },
  { faultsOf, sourcesOf },
  { gameTexts, lessonTexts },
  { run },
] = await Promise.all(['folders', 'check', 'extract', 'commands'].map(load));
const english = readCatalogue('en');

test('each language is whole, and follows the English as it is now', () => {
  assert.ok(translatedTags().length >= 5);
  assert.deepEqual(
    translatedTags().flatMap((tag) => faultsOf(english, readCatalogue(tag))),
    [],
  );
});

test('the check finds each kind of fault', () => {
  const faultAfter = (kind, key, text, side = 'own') => {
    const catalogues = { own: readCatalogue('de'), source: readCatalogue('en') };
    catalogues[side][kind][key] = text;
    return faultsOf(catalogues.source, catalogues.own, sourcesOf(english)).join();
  };
  assert.match(faultAfter('interface', 'cancel', ''), /cancel is missing/);
  assert.match(faultAfter('interface', 'spare', 'Mehr'), /spare is not in English/);
  assert.match(faultAfter('interface', 'match.turnOf', '{Name} zieht'), /Name, and needs name/);
  assert.match(faultAfter('interface', 'match.turnOf', '{name zieht'), /not ICU MessageFormat/);
  assert.match(faultAfter('refusals', 'others_turn', '{side} ist dran'), /side in a select/);
  assert.match(faultAfter('pages', 'ur/ur.md', '# Ur'), /other diagrams/);
  assert.match(faultAfter('interface', 'cancel', 'Stop', 'source'), /changed in English/);
});

test('counts take the plural forms of the language', async () => {
  const [{ partsOf }, { format }] = await Promise.all(
    ['messages', '../../src/text/format'].map(load),
  );
  const parts = partsOf('{count, plural, one {one} other {# many}}');
  const forms = (...locales) =>
    [0, 1, 2, 21, 1000].map((count) => format(parts, { count }, { locales }));
  assert.deepEqual(forms('de'), ['0 many', 'one', '2 many', '21 many', '1.000 many']);
  assert.deepEqual(forms('fr').slice(0, 4), ['one', 'one', '2 many', '21 many']);
  assert.deepEqual(forms('la', 'en-GB').slice(0, 4), ['0 many', 'one', '2 many', '21 many']);
});

/** The keys that the page's source names. A group that is used whole counts for all within it. */
function usedKeys() {
  const config = join(ROOT, 'clients/web/tsconfig.json');
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(config, {}, ts.sys);
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const keyOf = (node) =>
    ts.isPropertySignature(node)
      ? [keyOf(node.parent.parent), node.name.text].filter(Boolean).join('.')
      : '';
  const keys = new Set();
  const note = (node, symbol) => {
    const declared = symbol?.declarations?.[0];
    const leadsOn =
      ts.isPropertyAccessExpression(node.parent) || ts.isVariableDeclaration(node.parent);
    if (
      declared?.getSourceFile().fileName.endsWith('messages.d.ts') &&
      !(leadsOn && ts.isTypeLiteralNode(declared.type))
    )
      keys.add(keyOf(declared));
  };
  const visit = (node) => {
    if (ts.isPropertyAccessExpression(node)) note(node, checker.getSymbolAtLocation(node.name));
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      note(
        node,
        checker
          .getTypeAtLocation(node.parent)
          .getProperty((node.propertyName ?? node.name).text ?? ''),
      );
    }
    if (ts.isElementAccessExpression(node)) {
      const group = checker.getTypeAtLocation(node.expression);
      const index = checker.getTypeAtLocation(node.argumentExpression);
      for (const { value } of index.types ?? [index]) note(node, group.getProperty(String(value)));
    }
    node.forEachChild(visit);
  };
  for (const name of fileNames) visit(program.getSourceFile(name));
  return [...keys];
}

test('the page uses every message of the interface', async () => {
  await run(['types']);
  const used = usedKeys();
  const isUsed = (key) => used.some((each) => `${key}.`.startsWith(`${each}.`));
  assert.deepEqual(
    Object.keys(english.interface).filter((key) => !isUsed(key)),
    [],
  );
});

test("each refusal's words are in the server's source", () => {
  const source = ['engine', 'protocol', 'server']
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(ROOT, folder, name)),
    )
    .filter((path) => /\.[ch]pp$/.test(path))
    .map((path) => readFileSync(path, 'utf8').replace(/"\s*\n\s*"|\\/g, ''))
    .join();
  // The server joins some of them from parts, so a run of three words must do.
  const runsOf = (phrase) =>
    phrase
      .split(' ')
      .map((_, at, words) => words.slice(at, at + 3).join(' '))
      .slice(0, Math.max(1, phrase.split(' ').length - 2));
  const phrasesOf = (pattern) => pattern.split(/\{\w+\}|\(s\)/).map((each) => each.trim());
  const isThere = (pattern) =>
    phrasesOf(pattern)
      .flatMap(runsOf)
      .some((run) => run.length > 3 && source.includes(run));
  assert.deepEqual(
    Object.values(english.refusals).filter((pattern) => !isThere(pattern)),
    [],
  );
});

test('the server has its games, pages and lessons in each language, and names its refusals', async (t) => {
  const server = await startServer(t);
  assert.deepEqual(english.games, gameTexts(await getJson(server, '/api/games', 'Catalogue')));
  assert.deepEqual(english.lessons, lessonTexts());
  for (const tag of translatedTags()) {
    const own = readCatalogue(tag);
    const { page, game } = await getJson(server, `/api/games/ur:3?lang=${tag}-XX`, 'RuleSet');
    assert.deepEqual([page, game.name], [own.pages['ur/ur.md'], own.games['ur.name']]);
    const family = await getJson(server, `/api/games/morris/family?lang=${tag}`, 'FamilyPage');
    assert.equal(family.page, own.pages['morris/history.md']);
    const body = { rules: 'rota', step: 'block-a-line' };
    const { text } = await getJson(server, `/api/lessons/attempts?lang=${tag}`, 'Attempt', {
      body,
    });
    assert.equal(text, own.lessons['rota.block-a-line.say']);
  }
  const { page } = await getJson(server, '/api/games/ur?lang=../x', 'RuleSet');
  assert.equal(page, english.pages['ur/ur.md']);

  const livia = await greet(t, server);
  const { match } = await livia.ok('create', { rules: 'rota', side: 'both' });
  const { message, reasons } = await livia.refused('illegal_move', 'move', {
    match,
    seq: 0,
    steps: ['1-2', 'c'],
  });
  assert.equal(message, 'step 1 of 2: white must place three more pieces before moving any');
  assert.deepEqual(reasons.at(-1), { id: 'place_first', values: { side: 'white', count: '3' } });
});
