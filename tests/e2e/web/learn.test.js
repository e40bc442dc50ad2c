// Lessons and puzzles in the page.

import assert from 'node:assert/strict';
import { getJson } from '../support/http.js';
import { greet } from '../support/raw.js';
import { poll } from '../support/scope.js';
import { startServer } from '../support/server.js';
import { test } from '../support/test.js';
import { faultsOf } from './axe.js';
import { addressOf, PHONE, visit } from './browser.js';
import * as screen from './screen.js';

const { begin, button, card, clickStep, hears, place, press, reach, sees } = screen;

const link = (scope, name) => scope.getByRole('link', { name, exact: true });
const settled = (page, ply) => page.locator(`[data-ply="${ply}"]:not([aria-busy=true])`).waitFor();

/** Plays the server's own answers on the board, to the end. */
async function solve(page, judge) {
  const moves = [];
  for (;;) {
    const { verdict, answer, side, positions } = await judge(moves);
    await settled(page, positions.steps.length);
    if (verdict !== 'open') return sees(page, 'Well done');
    await clickStep(page, answer, side);
    moves.push(answer);
  }
}

const lessonJudge = (server, rules, step) => (moves) =>
  getJson(server, '/api/lessons/attempts', 'Attempt', { body: { rules, step, moves } });
const puzzleJudge = (server, rules, puzzle) => (moves) =>
  getJson(server, `/api/puzzles/${rules}/attempts`, 'PuzzleAttempt', { body: { puzzle, moves } });

test('a newcomer goes from the shelf through a course to a match against level 1', async (t) => {
  const server = await startServer(t);
  const page = await visit(t, server, '/', PHONE);
  await link(card(page, 'Rota'), 'Learn').click();
  for (const step of ['put-down-a-piece', 'three-in-a-line', 'block-a-line']) {
    await solve(page, lessonJudge(server, 'rota', step));
    await link(page, 'Next').click();
    await page.waitForURL((url) => !url.hash.endsWith(step));
  }
  await page.goto(`${addressOf(server)}/#/learn/rota`);
  await page.reload();
  await sees(page, 'Lesson 4 of 6');
  await solve(page, lessonJudge(server, 'rota', 'slide-a-piece'));
  await press(page, 'Play a gentle bot');
  await sees(page, 'Gentle');
  assert.equal(await page.locator('.lesson-offer').count(), 0);

  await page.goto(addressOf(server));
  await begin(page, 'Merils', 'Play a bot');
  await link(page, 'New to this game? Learn it').click();
  await sees(page, 'Set out your pieces');
});

test('lessons with dice, several tasks and removals can be done on a phone', async (t) => {
  const server = await startServer(t);
  const page = await visit(t, server, '/#/learn', PHONE);
  await sees(page, '0 of 6 steps');
  assert.deepEqual(await faultsOf(page), []);
  for (const [rules, step] of [
    ['ur', 'roll-and-enter'],
    ['scripta:5', 'bear-off'],
    ['latrunculi-schaedler', 'leap-and-bind'],
  ]) {
    await screen.turnTo(page, `${addressOf(server)}/#/learn/${rules}/${step}`);
    await solve(page, lessonJudge(server, rules, step));
    assert.deepEqual(await faultsOf(page), []);
  }
});

test('by keyboard, a wrong move is shown and told why, and there are hints and a skip', async (t) => {
  const page = await visit(t, await startServer(t), '/#/learn/rota/block-a-line');
  await hears(page, 'White on 2. Black on');
  await reach(page, place(page, '1'), 'n');
  await page.keyboard.press('Enter');
  await hears(page, 'Black placed a piece on 7.');
  await hears(page, "Not that one. The far end of black's line was still empty");
  assert.deepEqual(await faultsOf(page), []);
  await page.keyboard.press('Enter');
  await place(page, '7', { state: 'empty' }).waitFor();
  await press(page, 'Hint');
  await sees(page, "Follow black's line");
  await press(page, 'Show me');
  await hears(page, 'Hint: Place a piece on 7.');
  await link(page, 'Skip').click();
  await sees(page, 'Lesson 4 of 6');
});

test('a step that was done as the tab closed is sent at the next visit', async (t) => {
  const server = await startServer(t);
  const pupil = await greet(t, server);
  const page = await visit(t, server, '/#/learn/rota/three-in-a-line', { as: pupil });
  await settled(page, 0);
  await page.evaluate(() => (WebSocket.prototype.send = () => {}));
  await clickStep(page, '5');
  await sees(page, 'Well done');
  assert.deepEqual((await pupil.ok('progress')).lessons, []);
  await page.reload();
  await poll(async () => (await pupil.ok('progress')).lessons.length === 1, 'the step');
});

test('a failed puzzle is refuted, counts as failed once, and opens on the analysis board', async (t) => {
  const server = await startServer(t);
  const pupil = await greet(t, server);
  const page = await visit(t, server, '/#/puzzles/rota/7qcw4n', { as: pupil, ...PHONE });
  await sees(page, 'Win within 2 turns.');
  await clickStep(page, 'c-7');
  await hears(page, 'Black moved from');
  await press(page, 'Try again');
  await solve(page, puzzleJudge(server, 'rota', '7qcw4n'));
  await sees(page, 'It counts as missed.');
  assert.deepEqual(
    (await pupil.ok('progress')).puzzles.map(({ solved }) => solved),
    [false],
  );
  assert.deepEqual(await faultsOf(page), []);
  await link(page, 'Analyse').click();
  await place(page, '5', { state: 'white piece' }).waitFor();
  await button(page, 'Edit').waitFor();
});

test("the day's puzzle is on the home page, and leads on to one of a chosen theme", async (t) => {
  const server = await startServer(t);
  const { daily } = await getJson(server, '/api/puzzles', 'PuzzleSets');
  const page = await visit(t, server);
  await link(page, 'Solve it').click();
  await solve(page, puzzleJudge(server, daily.rules, daily.id));

  await page.goto(`${addressOf(server)}/#/puzzles/scripta`);
  await page.waitForURL(/scripta~\w+$/);
  const first = page.url();
  await page.getByLabel('Theme of the next puzzle').selectOption('A hit');
  await press(page, 'Skip');
  await page.waitForURL((url) => url.href !== first);
  await solve(page, puzzleJudge(server, 'scripta', page.url().split('~').pop()));
  await sees(page, 'These are estimates.');
  await page.locator('.aside', { hasText: 'A hit' }).waitFor();
});
