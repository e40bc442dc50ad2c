import assert from 'node:assert/strict';
import { getJson } from '../support/http.js';
import { startServer } from '../support/server.js';
import { test } from '../support/test.js';
import { faultsOf } from './axe.js';
import { addressOf, visit } from './browser.js';
import { press, turnTo } from './screen.js';

/** A one-cent coin of the euro has 16.25. */
const COIN_MM = 16.25;

async function assertPages(page, count) {
  await page
    .locator('.leaf')
    .nth(count - 1)
    .waitFor();
  await page.waitForFunction(() => !document.querySelector('.diagram.empty'));
  const overflows = (leaves) =>
    leaves.filter((leaf) => leaf.scrollHeight > leaf.clientHeight).length;
  await page.emulateMedia({ media: 'print' }); // On a screen, a leaf's padding hides an overflow.
  assert.equal(await page.locator('.leaf').evaluateAll(overflows), 0, page.url());
  await page.emulateMedia({ media: null });
}

test('each rule set has sheets that fit their pages, with room for coins', async (t) => {
  const server = await startServer(t);
  const { games } = await getJson(server, '/api/games', 'Catalogue');
  const page = await visit(t, server, '/g/ur');
  await page.getByRole('link', { name: 'Print a board' }).click();
  await assertPages(page, 3);
  assert.deepEqual(await faultsOf(page), []);
  for (const format of ['A4', 'Letter']) {
    assert.equal(
      (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length,
      3,
    );
  }
  for (const { id, name } of games) {
    await turnTo(page, `${addressOf(server)}/#/print/${id}`);
    await page.getByRole('heading', { name: `${name} on paper` }).waitFor();
    await assertPages(page, 3);
    const scale = await page
      .locator('.full > g')
      .evaluate((group) => group.transform.baseVal[1].matrix.a);
    assert.ok(100 * scale >= COIN_MM, `${id} has places of ${100 * scale} mm`);
  }
});

test('a worksheet has its answers apart, and they are right', async (t) => {
  const server = await startServer(t);
  const page = await visit(t, server, '/#/print/merils/puzzles');
  await assertPages(page, 2);
  const answers = () => page.locator('.leaf + .leaf .answers b').allTextContents();
  const first = await answers();
  const solutions = [];
  for (let number = 0, puzzles; puzzles?.length !== 0; number++) {
    ({ puzzles } = await getJson(server, `/api/puzzles/merils?page=${number}`, 'PuzzlePage'));
    solutions.push(...puzzles.filter(({ turns }) => turns === 1).flatMap((each) => each.solutions));
  }
  assert.equal(first.filter((answer) => solutions.includes(answer.split(' ')[0])).length, 6);
  await press(page, 'Other puzzles');
  await assertPages(page, 2);
  assert.notDeepEqual(await answers(), first);
});

for (const tag of ['de', 'es', 'fr', 'it', 'la']) {
  test(`the sheets fit their pages in ${tag} too`, async (t) => {
    const server = await startServer(t);
    const { games } = await getJson(server, `/api/games?lang=${tag}`, 'Catalogue');
    const page = await visit(t, server, `/?lang=${tag}#/print/latrunculi/puzzles`);
    await assertPages(page, 2);
    for (const { id } of games) {
      const before = await page.locator('.leaf').first().elementHandle();
      await turnTo(page, `${addressOf(server)}/?lang=${tag}#/print/${id}`);
      await before.waitForElementState('hidden');
      await assertPages(page, 3);
    }
  });
}
