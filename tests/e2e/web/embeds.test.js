// Boards in frames on another site.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { startMatch } from '../support/duel.js';
import { getJson, http } from '../support/http.js';
import { runProgram } from '../support/program.js';
import { cleanup } from '../support/scope.js';
import { startServer } from '../support/server.js';
import { test } from '../support/test.js';
import { faultsOf } from './axe.js';
import { addressOf, newVisitor, visit } from './browser.js';
import { clickStep, press, sees, showsPly } from './screen.js';

const HOSTS = { hosts: ['classroom.test', 'museum.test', 'stranger.test'], failures: true };

/** A site that shows the `html` in its address, far down its page, and a server that allows it. */
async function startMuseum(t) {
  const site = createServer(({ url }, response) => {
    const html = new URL(url, 'http://museum.test').searchParams.get('html');
    response.setHeader('Content-Type', 'text/html');
    response.end(`<!doctype html><input autofocus><p style="height:150vh"></p>${html}`);
  });
  await once(site.listen(0, '127.0.0.1'), 'listening');
  cleanup(t, () => site.close().closeAllConnections());
  const origin = `http://museum.test:${site.address().port}`;
  const server = await startServer(t, { flags: ['--embed-origin', `${origin}/`] });
  const show = async (page, html, at = origin) => {
    await page.goto(`${at}/?html=${encodeURIComponent(html)}`);
    return page.frames()[1];
  };
  const frame = (page, path, at) =>
    show(page, `<iframe width=280 height=380 src="${addressOf(server)}${path}"></iframe>`, at);
  return { server, origin, show, frame };
}

function denyStorage() {
  const deny = () => {
    throw new DOMException('denied', 'SecurityError');
  };
  Object.defineProperty(window, 'localStorage', { get: deny });
  Object.defineProperty(document, 'cookie', { get: deny });
}

async function assertFits(frame) {
  const overflows = await frame.evaluate(
    () =>
      [document.documentElement, ...document.querySelectorAll('.desk')].filter(
        (each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 1,
      ).length,
  );
  assert.equal(overflows, 0, frame.url());
  assert.equal(await frame.locator('a, input:not([type=range])').count(), 0);
}

test('only embeds may be framed, and only by the origins that are allowed', async (t) => {
  const { server, origin, frame } = await startMuseum(t);
  const framers = async (at, path) =>
    (await http(at, path)).headers['content-security-policy'].split('frame-ancestors ')[1];
  assert.equal(await framers(server, '/embed/play/rota'), origin);
  for (const path of ['/', '/kiosk', '/m/any', '/g/rota'])
    assert.equal(await framers(server, path), "'none'");
  assert.equal(await framers(await startServer(t), '/embed/play/rota'), "'none'");
  assert.equal((await http(server, '/embed/you/any')).status, 404);
  assert.equal((await http(server, '/kiosk/?idle=9')).headers.location, '../kiosk?idle=9');
  const { stderr } = await runProgram(t, 'ludus-server', ['--embed-origin', 'https://a.test/page']);
  assert.match(stderr, /--embed-origin: must be a site with no path/);

  const page = await newVisitor(t, { ...HOSTS, excused: /frame-ancestors/ });
  const refusal = page.waitForEvent('console', (message) => /frame-ancestors/.test(message.text()));
  await frame(page, '/embed/play/rota', origin.replace('museum', 'stranger'));
  await refusal;
});

test('a small frame plays without storage, and leaves its page alone', async (t) => {
  const { frame } = await startMuseum(t);
  const page = await newVisitor(t, HOSTS);
  await page.addInitScript(denyStorage);
  const board = await frame(page, '/embed/play/rota?theme=dark');
  await sees(board, 'Two players');
  await assertFits(board);
  assert.deepEqual(await page.evaluate(() => [scrollY, document.activeElement.tagName]), [
    0,
    'INPUT',
  ]);
  assert.equal(await board.locator('html').getAttribute('data-theme'), 'dark');
  await press(board, 'Play the computer');
  await clickStep(board, 'c');
  await showsPly(board, 2);
  await assertFits(board);
  await press(board, 'Back');
  await press(board, 'Two players');
  for (const [ply, step] of ['1', '2', 'c', '3', '5'].entries()) {
    await showsPly(board, ply);
    await clickStep(board, step);
  }
  await sees(board, 'White wins');
  await press(board, 'Play again');
  await showsPly(board, 0);
});

test('a frame is not the signed-in player, and follows a match to its replay', async (t) => {
  const { server } = await startMuseum(t);
  const duel = await startMatch(t, server);
  const page = await visit(t, server, `/embed/m/${duel.match}`, { as: duel.white });
  await sees(page, 'Livia to play');
  assert.equal(await page.locator('[data-role]').count(), 0);
  await duel.play('1', '2', 'c', '3', '5');
  await sees(page, 'Livia wins');
  await press(page, 'First position');
  await sees(page, 'Step 0 of 5');
  assert.deepEqual(await faultsOf(page), []);
  assert.equal(await page.evaluate(() => localStorage['ludus:1:/:token']), `"${duel.white.token}"`);
});

test('Share gives snippets that show a lesson, a puzzle and a position', async (t) => {
  const { server, show, frame } = await startMuseum(t);
  const page = await newVisitor(t, HOSTS);
  const embedded = async (path, share = () => press(page, 'Share')) => {
    await page.goto(addressOf(server) + path);
    await share();
    return show(page, await page.getByLabel('Snippet for another site').inputValue());
  };
  const lesson = await embedded('/#/learn/rota/three-in-a-line');
  await clickStep(lesson, '5');
  await press(lesson, 'Next');
  await sees(lesson, 'Block a line');

  const { puzzles } = await getJson(server, '/api/puzzles/rota', 'PuzzlePage');
  const { id, solutions } = puzzles.find(({ turns }) => turns === 1);
  const puzzle = await embedded(`/p/rota~${id}`);
  await clickStep(puzzle, solutions[0]);
  await sees(puzzle, 'Well done');

  const openShare = () => page.getByRole('tab', { name: 'Share' }).click();
  await sees(await embedded('/#/analysis/rota?steps=c&at=1', openShare), 'Black to play');

  for (const path of ['learn/scripta', 'puzzle/latrunculi', 'position/ur?steps=r2,0-2']) {
    const small = await frame(page, `/embed/${path}`);
    await small.locator('.desk').waitFor();
    await assertFits(small);
  }
  await sees(await frame(page, '/embed/play/rota?theme=pink'), 'a mistake in “theme=pink”');
});

test('small frames fit in German, and a diagram opens no socket', async (t) => {
  const { frame } = await startMuseum(t);
  const page = await newVisitor(t, HOSTS);
  let sockets = 0;
  page.on('websocket', () => sockets++);
  const assertShows = async (path) => {
    const small = await frame(page, `/embed/${path}lang=de`);
    await small.locator('html[lang=de] .desk').waitFor();
    await assertFits(small);
  };
  await assertShows('position/ur?steps=r2,0-2&');
  assert.equal(sockets, 0);
  for (const path of ['play/ur?', 'learn/scripta?', 'puzzle/latrunculi?']) await assertShows(path);
});
