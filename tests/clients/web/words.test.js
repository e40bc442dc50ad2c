import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importSource } from './source.js';

const { tallyRolls } = await importSource('replay/tally.ts');
const { sentence, time } = await importSource('text/phrases.ts');

test('rolls are counted against what fair dice would give', () => {
  const white = (...values) =>
    tallyRolls(...values).map(({ value, seen, expected }) => [value, seen.white, expected.white]);
  assert.deepEqual(white(['r4', '0-4', 'r1', 'r2'], 'wwwb', { count: 3, faces: 2 }, 'r4'), [
    [1, 1, 0.75],
    [2, 0, 0.75],
    [3, 0, 0.25],
    [4, 1, 0.25],
  ]);
  assert.deepEqual(white(['r226'], 'w', { count: 3, faces: 6 })[1], [2, 2, 0.5]);
});

test('times and sentences', () => {
  const times = [0, 59_999, 3_600_000, 90_000_000].map((ms) => time(ms));
  assert.deepEqual(times, ['0:00', '0:59', '1:00:00', '1 d 1 h']);
  assert.equal(time(9_450, true), '0:09.4');
  const sentences = ['a piece is safe', 'd7 is taken', 'c is taken'].map((each) => sentence(each));
  assert.deepEqual(sentences, ['A piece is safe.', 'd7 is taken.', 'c is taken.']);
});
