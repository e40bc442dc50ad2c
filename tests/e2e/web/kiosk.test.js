import assert from 'node:assert/strict';
import { http } from '../support/http.js';
import { poll } from '../support/scope.js';
import { startServer } from '../support/server.js';
import { test } from '../support/test.js';
import { faultsOf } from './axe.js';
import { addressOf, newVisitor, visit } from './browser.js';
import { button, clickStep, press, sees, showsPly } from './screen.js';

const liveMatches = async (server) =>
  Number(/^ludus_matches (\d+)/m.exec((await http(server, '/metrics')).text)[1]);

async function assertShutIn(page) {
  assert.deepEqual(await faultsOf(page), []);
  assert.equal(await page.locator('a, input, textarea, select').count(), 0);
}

test('a visitor learns, plays and walks away, and the kiosk forgets them', async (t) => {
  const server = await startServer(t);
  const page = await newVisitor(t, { hasTouch: true });
  await page.clock.install();
  await page.goto(`${addressOf(server)}/kiosk?games=rota,ur&idle=600`);
  await page.getByRole('img', { name: /^White on/ }).waitFor();
  await assertShutIn(page);
  await page.touchscreen.tap(200, 200);
  await assertShutIn(page);
  await press(page, 'Rota');
  await press(page, 'Learn it in a minute');
  for (const step of ['c', '5', '7']) {
    await clickStep(page, step);
    await press(page, 'Next');
  }
  await press(page, 'Play the computer');
  await clickStep(page, 'c');
  await showsPly(page, 2);
  await assertShutIn(page);
  for (const name of ['contextmenu', 'dragstart', 'selectstart']) {
    const send = (type) =>
      document.body.dispatchEvent(new Event(type, { bubbles: true, cancelable: true }));
    assert.equal(await page.evaluate(send, name), false, name);
  }

  await page.clock.fastForward(601_000);
  await press(page, 'Carry on');
  await page.clock.fastForward(601_000);
  await sees(page, 'Are you still there?');
  assert.equal(await liveMatches(server), 1);
  await page.clock.fastForward(15_000);
  await button(page, 'Touch to play').waitFor();
  await poll(async () => (await liveMatches(server)) === 0, 'the match to end');
  assert.deepEqual(await page.evaluate(() => [localStorage.length, document.cookie]), [0, '']);
});

test('a table faces both players, and plays on after the server has restarted', async (t) => {
  const server = await startServer(t);
  const page = await visit(t, server, '/kiosk?games=ur&screen=table', { failures: true });
  await button(page, 'Touch to play').first().click();
  await press(page, 'Two players');
  const rolls = (side) => button(page.locator(`.desk.${side}`), 'Roll');
  assert.equal(await rolls('black').getAttribute('aria-disabled'), 'true');
  await server.stop();
  await sees(page, 'Connection lost');
  await server.start();
  await rolls('white').click();
  await showsPly(page.locator('.desk.black'), 1);
  assert.equal(
    await page.locator('.desk.black').evaluate((desk) => getComputedStyle(desk).transform),
    'matrix(-1, 0, 0, -1, 0, 0)',
  );
});

test('the games play themselves even while analysis is refused', async (t) => {
  const page = await newVisitor(t, { failures: true });
  await page.route('**/api/analysis*', (route) => route.fulfill({ status: 403 }));
  const thirdStep = page.waitForRequest(
    (request) => request.url().includes('/api/positions') && request.postDataJSON().since === 3,
  );
  await page.goto(`${addressOf(await startServer(t))}/kiosk?games=morris`);
  await thirdStep;
  await page.getByRole('img', { name: /^White on \w+ and \w+/ }).waitFor();
});

test('a mistake in the address is named', async (t) => {
  const server = await startServer(t);
  await sees(await visit(t, server, '/kiosk?level=9'), 'a mistake in “level=9”');
  await sees(await visit(t, server, '/kiosk?lang=ger'), 'a mistake in “lang=ger”');
  await sees(await visit(t, server, '/kiosk?games=rota,chess', { failures: true }), 'chess');
});
