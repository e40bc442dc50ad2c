// The analysis board's tree, its address and its editor, which need no browser.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededPicker } from '../../e2e/support/duel.js';
import { importSource } from './source.js';

const trees = await importSource('analysis/tree.ts');
const { BARE, ROOT, endOf, flatten, otherChoice, overlaid, promoted, stepsTo, without } = trees;
const { passagesOf } = await importSource('analysis/outline.ts');
const { readQuery } = await importSource('analysis/address.ts');
const { queryOf } = await importSource('app/analysis-query.ts');
const { emptied, positionOf, withCarried, withTap } = await importSource('analysis/draft.ts');
const { outcomeOf, totalsOf } = await importSource('analysis/rolls.ts');
const { percent, verdict } = await importSource('analysis/wording.ts');

/** A tree of these lines, in which a step in capitals is black's. `at` finds a line's last node. */
function treeOf(...lines) {
  const play = (tree, line) => {
    const sideOf = (step) => (/[A-Z]/.test(step) ? 'black' : 'white');
    const steps = line.split(' ').map((step) => ({ step, side: sideOf(step) }));
    return trees.withSteps(tree, ROOT, steps);
  };
  const tree = lines.reduce((grown, line) => play(grown, line).tree, BARE);
  return { tree, at: (line) => play(tree, line).ids.at(-1) };
}

const mainLine = (tree) => stepsTo(tree, endOf(tree, ROOT)).join(' ');
const plain = (value) => JSON.parse(JSON.stringify(value));

test('a step that is played again makes no second branch', () => {
  const { tree, at } = treeOf('a B c', 'a B d', 'a B c');
  assert.equal(tree.size, 5);
  const again = trees.withSteps(tree, at('a'), [{ step: 'B', side: 'black' }]);
  assert.equal(again.tree, tree);
  assert.deepEqual(again.ids, [at('a B')]);
});

test('a variation is promoted one level at a time', () => {
  const { tree, at } = treeOf('a B c', 'a D e', 'a D f G');
  const deep = at('a D f G');
  assert.equal(trees.nestingOf(tree), 2);
  assert.equal(mainLine(promoted(tree, deep)), 'a B c');
  const twice = promoted(promoted(tree, deep), deep);
  assert.equal(mainLine(twice), 'a D f G');
  assert.equal(promoted(twice, deep), twice);
  assert.equal(twice.size, tree.size);
});

test('a deleted step takes all after it along, and a variation takes its place', () => {
  const { tree, at } = treeOf('a B c', 'a B d', 'a E f');
  const left = without(tree, at('a B'));
  assert.deepEqual([mainLine(left), left.size], ['a E f', 4]);
  assert.equal(mainLine(tree), 'a B c');
});

test('the keys go round the choices at the nearest fork', () => {
  const { tree, at } = treeOf('a B c', 'a D', 'a E');
  assert.equal(otherChoice(tree, at('a B c'), 1), at('a D'));
  assert.equal(otherChoice(tree, at('a B c'), -1), at('a E'));
  assert.equal(otherChoice(tree, at('a E'), 1), at('a B'));
  assert.equal(otherChoice(tree, at('a'), 1), undefined);
});

test('a line is printed by turns, and breaks off for variations and comments', () => {
  const { tree, at } = treeOf('a x B c D', 'a y');
  const noted = trees.withNotes(tree, at('a x B c'), { comment: 'Good' });
  const printed = passagesOf(noted, at('a'), 1).map(({ turns, comment, variations }) => [
    turns.map(({ round, nodes }) => round + nodes.map(({ step }) => step).join('')).join(' '),
    comment,
    variations,
  ]);
  assert.deepEqual(printed, [
    ['1ax', undefined, [at('a y')]],
    ['1B 2c', 'Good', []],
    ['2D', undefined, []],
  ]);
});

test('after any edits, the address gives back the same tree and the same place in it', () => {
  const pick = seededPicker(7);
  const comments = ['a & b = c?', '100% #1 +2', 'two\nlines {}', 'שלום 🎲', '<b>'];
  let tree = BARE;
  for (let round = 0; round < 400; round++) {
    const id = pick([...tree.keys()]);
    const steps = [pick(['c', 'r356', '0-4']), pick(['xa1', '14-off'])].map((step) => ({ step }));
    const notes = { comment: pick(comments), before: pick(comments), glyphs: [pick([1, 14])] };
    const edits = {
      add: () => trees.withSteps(tree, id, steps).tree,
      addMore: () => trees.withSteps(tree, endOf(tree, id), steps).tree,
      note: () => trees.withNotes(tree, id, id === ROOT ? { comment: notes.comment } : notes),
      promote: () => promoted(tree, id),
      remove: () => (id === ROOT ? tree : without(tree, id)),
    };
    tree = edits[pick(Object.keys(edits))]();
    const cursor = pick([...tree.keys()]);
    const { flat, numbers } = flatten(tree);
    assert.equal(flat.nodes.length, tree.size - 1);
    const query = queryOf({ tree: flat, at: numbers.get(cursor) });
    assert.match(query, /^[\w.*%+&=-]*\d$/);
    const read = readQuery(query);
    const again = overlaid(BARE, read.tree);
    assert.deepEqual(flatten(again.tree).flat, flat);
    assert.deepEqual(stepsTo(again.tree, again.ids[read.at]), stepsTo(tree, cursor));
  }
  assert.ok(tree.size > 10);
});

test("a record's heading goes through the address", () => {
  const heading = {
    from: 'w.c_b.1_turn.w',
    names: { white: 'Livia & Co', black: 'Marcus' },
    result: { outcome: 'win', winner: 'black', reason: 'resigned' },
    tags: [{ name: 'Event', value: 'Saturnalia, round 2' }],
    tree: { nodes: [] },
    at: 0,
    near: 'black',
  };
  assert.deepEqual(plain(readQuery(queryOf(heading))), heading);
});

test('a typed address shows its last step, and a damaged one says where', () => {
  assert.equal(readQuery('steps=C.2.1').at, 3);
  assert.equal(readQuery('steps=c.2&at=9').at, 2);
  assert.equal(readQuery('steps=c,2,1&at=1).').at, 1);
  for (const steps of ['c..1', 'c.2_3', 'c.<b>']) {
    assert.throws(() => readQuery(`steps=${steps}`), /damaged at step 2/);
  }
});

test('the longest game overflows no stack', () => {
  const steps = Array.from({ length: 20_000 }, () => ({ step: 'a', side: 'white' }));
  const { tree, ids } = trees.withSteps(BARE, ROOT, steps);
  const read = readQuery(queryOf({ tree: flatten(tree).flat, at: 0 }));
  assert.equal(overlaid(BARE, read.tree).tree.size, 20_001);
  assert.equal(passagesOf(tree, ids[0], 1).length, 1);
  assert.equal(without(tree, ids[0]).size, 1);
});

test('the editor takes pieces from the hand, and gives them back while any is there', () => {
  const editor = { pieces: 9, stack: 1, hand: true, off: true };
  const bare = emptied({ turn: 'white' });
  const tapped = (draft, ...taps) =>
    positionOf(
      taps.reduce((now, tap) => withTap(now, editor, ...tap.split(' ')), draft),
      editor,
    ).white;
  const full = { ...bare, white: { ...bare.white, hand: 9 } };
  assert.deepEqual(tapped(full, 'white a1'), { places: { a1: 1 }, hand: 8, hit: 0, off: 0 });
  for (const undoing of ['white a1', 'black a1', 'eraser a1']) {
    assert.deepEqual(tapped(full, 'white a1', undoing), { places: {}, hand: 9, hit: 0, off: 0 });
    assert.deepEqual(tapped(bare, 'white a1', undoing), { places: {}, hand: 0, hit: 0, off: 9 });
  }
  const two = { ...bare, white: { ...bare.white, places: { a1: 1, a4: 1 } } };
  assert.equal(withCarried(two, editor, 'white', 'a1', 'a4'), two);
  const stacked = withCarried(two, { ...editor, stack: 15 }, 'white', 'a1', 'a4');
  assert.deepEqual(stacked.white.places, { a4: 2 });
});

test('rolls are written as the server writes them', () => {
  const masters = { game: { dice: { count: 3, faces: 2 } }, blank_roll: 'r4' };
  assert.deepEqual(totalsOf(masters, masters.game.dice), ['r1', 'r2', 'r3', 'r4']);
  assert.equal(outcomeOf({ game: { dice: { count: 3, faces: 6 } } }, [6, 3, 5]), 'r356');
});

test('only a proof reads as certain', () => {
  assert.deepEqual(
    [percent(1, true), percent(1, false), percent(0.999, true), percent(0.001, true)],
    ['100%', '99%', '99%', '1%'],
  );
  assert.deepEqual(
    [verdict(0, true), verdict(0, false), verdict(0.5, true), verdict(0.6, true)],
    ['Black can force a win', 'Black should win', 'Even with best play', 'White is a little ahead'],
  );
});
