// The board's arithmetic, over the real server's geometry and the games of the test vectors.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { http } from '../../e2e/support/http.js';
import { ROOT } from '../../e2e/support/program.js';
import { startServer, UNLIMITED } from '../../e2e/support/server.js';
import { importSource } from './source.js';

const { layOut, neighbour } = await importSource('board/scene.ts');
const { countsOf, gestureOf, stepOf } = await importSource('board/steps.ts');
const { meaningOf } = await importSource('board/choices.ts');
const { describeStep } = await importSource('board/describe.ts');
const { followTokens } = await importSource('board/tokens.ts');
const { tile } = await importSource('club/tiling.ts');

const WAYS = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

const boardOf = async (server, rules) =>
  (await http(server, `/api/games/${rules}`)).json.game.board;

/** One game of each rule set. */
function vectorGames() {
  const lines = readFileSync(join(ROOT, 'tests/data/games.jsonl'), 'utf8').trim().split('\n');
  return new Map(
    lines.map((line) => JSON.parse(line)).map((game) => [game.rules, game.steps.split(' ')]),
  );
}

test('every legal step is a gesture, and only the pieces that a step touches move', async (t) => {
  const server = await startServer(t, UNLIMITED);
  for (const [rules, steps] of vectorGames()) {
    const board = await boardOf(server, rules);
    const { frames } = (await http(server, '/api/positions', { body: { rules, steps } })).json;
    let tokens = followTokens(board, [], frames[0].position);
    for (const { turn, legal, position, events } of frames) {
      for (const step of legal.filter((each) => each !== 'roll')) {
        assert.equal(stepOf(board, turn, position.action, gestureOf(board, turn, step)), step);
      }
      const before = new Map(tokens.map(({ id, spot }) => [id, spot]));
      tokens = followTokens(board, tokens, position);
      const moved = tokens.filter(({ id, spot }) => before.get(id) !== spot);
      assert.equal(moved.length, events.filter(({ from, to }) => from ?? to).length, rules);
      for (const { side, spot } of moved) {
        const pile = tokens.filter((token) => token.side === side && token.spot === spot);
        assert.equal(pile.length, countsOf(position, side).get(spot));
      }
    }
  }
});

test("a tap on another of one's stacks picks it up, unless one die leads there", () => {
  const position = {
    action: 'move',
    white: { places: { 7: 1, 9: 1, 13: 2 }, hand: 0, hit: 0, off: 0 },
    black: { places: {} },
  };
  const from7 = (...ends) => ends.map((to) => ({ from: '7', to }));
  const single = [...from7('9', '11'), { from: '13', to: '15' }];
  const choices = { side: 'white', position, single, combined: from7('13', '14') };
  assert.deepEqual(meaningOf(choices, '7', '13'), { kind: 'select', spot: '13' });
  for (const gesture of from7('9', '14')) {
    assert.deepEqual(meaningOf(choices, '7', gesture.to), { kind: 'play', gesture });
  }
});

test('each form of step has its words', async (t) => {
  const server = await startServer(t);
  const [morris, ur] = [await boardOf(server, 'morris'), await boardOf(server, 'ur')];
  const tell = (board, ...steps) => steps.map((step) => describeStep(board, 'black', step));
  assert.deepEqual(
    [...tell(morris, 'd7', 'd7-g7', 'xa1'), ...tell(ur, '0-4', '13-off')],
    [
      'Place a piece on d7.',
      'Move the piece on d7 to g7.',
      'Take the piece on a1.',
      'Enter a piece on 4.',
      'Bring the piece on 13 home.',
    ],
  );
});

function assertUsable(scene, name) {
  const spots = [...scene.boxes.keys()];
  for (const start of [spots[0], spots.at(-1)]) {
    const reached = new Set([start]);
    for (const spot of reached) {
      for (const way of WAYS) reached.add(neighbour(scene, spots, spot, way) ?? spot);
    }
    assert.equal(reached.size, spots.length, `${name}: the arrow keys miss a spot`);
  }
  const { frame } = scene;
  for (const [spot, { x, y, width, height }] of scene.boxes) {
    const fits = x + width <= frame.x + frame.width && y + height <= frame.y + frame.height;
    assert.ok(x >= frame.x && y >= frame.y && fits, `${name}: ${spot} is outside the frame`);
  }
}

test('on every board, each spot is in sight and within reach of the arrow keys', async (t) => {
  const server = await startServer(t, UNLIMITED);
  const sizes = ['4x4:2', '4x12:16', '12x4:16', '12x12:48'].map((size) => `latrunculi:${size}`);
  for (const rules of [...vectorGames().keys(), ...sizes]) {
    const board = await boardOf(server, rules);
    for (const near of ['white', 'black']) {
      for (const upright of [true, false]) assertUsable(layOut(board, { near, upright }), rules);
    }
  }
});

test('a wall of boards takes the grid in which they are largest', () => {
  assert.deepEqual(tile(1, 1, 16 / 9), { columns: 1, rows: 1 });
  assert.deepEqual(tile(15, 1, 16 / 9), { columns: 5, rows: 3 });
  assert.deepEqual(tile(15, 3, 16 / 9), { columns: 3, rows: 5 });
  assert.deepEqual(tile(4, 1, 1 / 4), { columns: 1, rows: 4 });
});
