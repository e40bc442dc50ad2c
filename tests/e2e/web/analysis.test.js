// The analysis board in the browser.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { ratedMatch, registered } from '../support/accounts.js';
import { ROTA_WIN, seededPicker, startMatch } from '../support/duel.js';
import { http } from '../support/http.js';
import { startServer } from '../support/server.js';
import { test } from '../support/test.js';
import { faultsOf } from './axe.js';
import { addressOf, LARGER_PHONE, sitAt, visit } from './browser.js';
import { button, card, clickStep, dragStep, hears, matchOf, openTab } from './screen.js';
import { place, press, reach, sees, showsPly, turnTo } from './screen.js';

const tree = (page) => page.getByRole('group', { name: 'Steps and variations' });
const engine = (page) => page.getByRole('region', { name: 'Engine' });
const stands = (page, name, side) => place(page, name, { state: `${side} piece` }).waitFor();
const positions = async (server, body) => (await http(server, '/api/positions', { body })).json;

/** The tree as it is printed, with each variation in brackets and a star on the step shown. */
function printed(page) {
  return tree(page).evaluate(function print(element) {
    if (element.matches('.comment')) return `{${element.textContent}}`;
    if (element.matches('button')) return element.textContent + (element.ariaCurrent ? '*' : '');
    const inner = [...element.children].map(print).filter(Boolean).join(' ');
    return element.matches('.variation') ? `(${inner})` : inner;
  });
}

/** Plays by taps, waiting for each step to show. `ply` steps stand before them. */
async function play(page, ply, ...steps) {
  for (const step of steps) {
    await clickStep(page, step);
    await showsPly(page, ++ply);
  }
}

async function pressKeys(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFile(await download.path());
}

test('variations are added, noted, promoted and deleted, and outlast a reload', async (t) => {
  const server = await startServer(t);
  const page = await visit(t, server, '/', { failures: true });
  await card(page, 'Rota').waitFor();
  const fetched = () =>
    page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const scripts = async () => (await fetched()).filter((name) => name.endsWith('.js')).length;
  const atFirst = await scripts();
  assert.equal(atFirst, await page.locator('script, [rel=modulepreload]').count());
  await page.getByRole('link', { name: 'Analysis board: Rota' }).click();
  await play(page, 0, 'c', '2', '1');
  assert.ok((await scripts()) > atFirst);
  await clickStep(page, 'c');
  await sees(page, 'c is taken');

  await pressKeys(page, 'k', 'k');
  await play(page, 1, '2');
  await press(page, 'Previous step');
  await play(page, 1, '4', '8');
  await pressKeys(page, 'c');
  await page.getByLabel('Comment on 8').fill('<b>Bold</b> & 100% {safe}');
  await pressKeys(page, 'Escape');
  const note = '{<b>Bold</b> & 100% {safe}}';
  assert.equal(await printed(page), `c 2 (4 8* ${note}) 1`);
  assert.deepEqual(await faultsOf(page), []);
  await pressKeys(page, 'ArrowUp');
  await hears(page, 'Black placed a piece on 2. White to place. Step 2.');
  await pressKeys(page, 'ArrowDown', 'p', 'End');
  await page.reload();
  await stands(page, '8', 'white');
  assert.equal(await printed(page), `c 4 (2 1) 8* ${note}`);

  await button(tree(page), '4').click();
  await press(page, 'Delete');
  await place(page, '4', { state: 'empty' }).waitFor();
  assert.equal(await printed(page), 'c* 2 1');
  await press(page, 'Undo');
  await stands(page, '4', 'black');
  await page.getByRole('link', { name: 'Games', exact: true }).click();
  await page.getByRole('link', { name: 'Analysis board: Rota' }).click();
  await stands(page, '4', 'black');
  assert.equal(await printed(page), `c 4* (2 1) 8 ${note}`);
  await press(page, 'New');
  await sees(page, 'Play for both sides');
});

test('the engine advises in words, never on a position that has gone, and can be off', async (t) => {
  const server = await startServer(t);
  const page = await visit(t, server, '/#/analysis/rota?steps=c.2.1.3&at=3');
  await sees(engine(page), 'Even with best play');
  await page.getByRole('img', { name: 'White 50%, Black 50%, exact' }).waitFor();
  await button(engine(page), 'Place a piece on 5. exact 50%').waitFor();
  await page.locator('.stage .hint').waitFor();

  // Each answer is held until the test lets it go.
  const held = [];
  await page.route('**/api/analysis', (route) => held.push(route));
  const asks = async (action) => {
    await Promise.all([page.waitForRequest('**/api/analysis'), action()]);
    await sees(engine(page), 'Thinking…');
  };
  await asks(() => press(page, 'Next step'));
  await press(page, 'First position');
  await asks(() => held.shift().continue());
  assert.equal(await page.getByText('White can force a win').count(), 0);
  assert.equal(await page.locator('.stage .hint').count(), 0);
  await page.unroute('**/api/analysis');
  await press(page, 'Last position');
  await sees(engine(page), 'White can force a win');
  await pressKeys(page, 'b');
  await sees(page, 'Three in a line');

  await page.getByRole('switch', { name: 'Engine' }).click();
  await press(page, 'Previous step');
  await page.reload();
  await sees(page, 'The engine is off');
  assert.equal(await page.locator('.hint, .chance-bar').count(), 0);
});

test('on a phone, rolls are chosen or thrown, and all of it is in view', async (t) => {
  const server = await startServer(t);
  const page = await visit(t, server, '/#/analysis/ur', { ...LARGER_PHONE, colorScheme: 'dark' });
  const faces = page.getByRole('group', { name: 'Choose the roll' });
  await button(faces, '4').tap();
  await place(page, '4', { state: 'move here' }).tap();
  await sees(page, 'White to roll');
  await engine(page).getByRole('list', { name: 'White’s best rolls' }).waitFor();
  for (const part of [page.locator('.stage'), faces, engine(page), button(page, 'Next step')]) {
    const { y, height } = await part.boundingBox();
    assert.ok(y >= 0 && y + height <= LARGER_PHONE.viewport.height, `${part}`);
  }
  assert.deepEqual(await faultsOf(page), []);
  await button(page, 'Throw').tap();
  await showsPly(page, 3);
  assert.match(await printed(page), /^rolled 4 0-4 rolled [0-4]\*$/);

  await turnTo(page, `${addressOf(server)}/#/analysis/scripta`);
  for (const face of ['6', '1', '3']) await button(faces, face).tap();
  await place(page, '0').tap();
  await place(page, '4', { state: 'several dice' }).tap();
  await place(page, '6', { state: 'move here' }).tap();
  await sees(page, 'Black to roll');
  assert.match(await printed(page), /^rolled 1 3 6 0-[13] [13]-4 0-6\*$/);
  await press(page, 'Edit');
  await page.getByLabel('Die 1').selectOption('5');
  await sees(page, 'This position can be played');
  assert.deepEqual(await faultsOf(page), []);
  await press(page, 'Analyse');
  await page.getByRole('img', { name: 'to play: 5' }).waitFor();
});

test('a position is set up, with reasons on the way, and played on against a bot', async (t) => {
  const server = await startServer(t);
  const page = await visit(t, server, '/#/analysis/morris', { failures: true });
  await press(page, 'Edit');
  await press(page, 'Empty');
  await page.locator('.ruling.impossible').waitFor();
  assert.equal(await button(page, 'Analyse').getAttribute('aria-disabled'), 'true');
  for (const name of ['a7', 'd7', 'g4', 'b4']) await clickStep(page, name);
  await dragStep(page, 'b4-a1');
  await pressKeys(page, 'b');
  for (const name of ['b2', 'd2', 'e5', 'c3', 'c3']) await clickStep(page, name);
  await page.reload();
  await stands(page, 'e5', 'black');
  await sees(page, 'This position can be played');
  assert.deepEqual(await faultsOf(page), []);

  const setup = page.getByLabel('As a setup');
  const from = await setup.inputValue();
  const { white, black } = (await positions(server, { rules: 'morris', from })).frames[0].position;
  assert.deepEqual(Object.keys(white.places).sort(), ['a1', 'a7', 'd7', 'g4']);
  assert.deepEqual(Object.keys(black.places).sort(), ['b2', 'd2', 'e5']);
  await press(page, 'Reset');
  await press(page, 'White');
  await place(page, 'a1').click();
  await press(page.getByRole('group', { name: 'In hand, white' }), 'One more');
  const arrangement = {
    white: { places: { a1: 1 }, hand: 9 },
    black: { places: {}, hand: 9 },
    turn: 'white',
  };
  const { fault, message } = await positions(server, { rules: 'morris', arrangement });
  assert.equal(fault, 'too_many_pieces');
  await sees(page, message.slice(1));
  await setup.fill(from);
  await press(page, 'Load');
  await stands(page, 'e5', 'black');
  await press(page, 'Analyse');

  await sees(engine(page), 'White can force a win');
  await play(page, 0, 'g4-g7');
  await openTab(page, 'Play on');
  await press(page, 'Play a bot');
  await matchOf(page);
  await clickStep(page, 'xe5');
  await sees(page, 'You win');
  await page.getByRole('link', { name: 'Analyse' }).click();
  await sees(page, 'White wins');
  assert.equal(await printed(page), 'xe5*');
});

test('work is shared as a link, a record and a diagram', async (t) => {
  const server = await startServer(t);
  const page = await visit(t, server, '/#/record');
  const record = '[Rules rota] [White "Livia"] [Black "Marcus"] {Watch} c 2 (4 {Or so} 8!) 1';
  await page.getByLabel('Or paste the record').fill(record);
  await press(page, 'Open');
  await page.getByRole('link', { name: 'Analyse' }).click();
  await stands(page, '1', 'white');
  const whole = '{Watch} c 2 (4 {Or so} 8!) 1*';
  assert.equal(await printed(page), whole);

  await openTab(page, 'Share');
  assert.deepEqual(await faultsOf(page), []);
  const [given, written] = await Promise.all(
    [record, String(await saved(page, 'Record'))].map((text) =>
      positions(server, { record: text }),
    ),
  );
  assert.deepEqual([written.tree, written.names], [given.tree, given.names]);
  const svg = String(await saved(page, 'SVG'));
  assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  assert.match(svg, /<title>White on (c and 1|1 and c)\. Black on 2\. Black to place\./);
  const png = await saved(page, 'PNG');
  assert.deepEqual([png.toString('latin1', 1, 4), png.readUInt32BE(16)], ['PNG', 1600]);

  const link = page.getByLabel('Link to this analysis');
  const path = async () => (await link.inputValue()).slice(addressOf(server).length);
  const pupil = await visit(t, server, await path(), { ...LARGER_PHONE, failures: true });
  await sees(pupil, 'Livia v Marcus');
  assert.equal(await printed(pupil), whole);
  await page.getByLabel('Only this position').check();
  await turnTo(pupil, addressOf(server) + (await path()));
  await sees(pupil, 'Play for both sides');
  await stands(pupil, '2', 'black');

  await openTab(page, 'Play on');
  await press(page, 'Invite a friend');
  await turnTo(pupil, `${addressOf(server)}/m/${await matchOf(page)}`);
  await press(pupil, 'Take the seat');
  await sees(page, 'Your turn');
  await stands(pupil, 'c', 'white');

  const damaged = {
    'steps=c.c': 'step 2 ("c"): c is taken',
    'steps=c.1.1_c': 'c is taken',
    'steps=c..': 'step 2',
  };
  for (const [query, reason] of Object.entries(damaged)) {
    await turnTo(pupil, `${addressOf(server)}/#/analysis/rota?${query}`);
    await sees(pupil, reason);
    await pupil.getByRole('link', { name: 'from its start' }).click();
    await showsPly(pupil, 0);
  }
});

test('a finished match and a rules diagram open it, and keys alone play on', async (t) => {
  const duel = await startMatch(t, await startServer(t));
  await duel.play(...ROTA_WIN);
  const page = await sitAt(t, duel, 'black');
  await openTab(page, 'Review');
  await page
    .getByRole('button', { name: /^Blunder/ })
    .last()
    .click();
  await sees(page, 'Better was');
  await page.getByRole('link', { name: 'Analyse' }).click();
  await sees(page, 'Black to place');
  assert.equal(await printed(page), 'c 2 1* 3 5');

  await reach(page, place(page, '5'), 'n');
  await pressKeys(page, 'Enter');
  await hears(page, 'Black placed a piece on 5. White to place. Step 4, in a variation.');
  await pressKeys(page, 't');
  await page.getByLabel('Type one or more steps').waitFor();
  await page.keyboard.type('8, 4\n');
  await showsPly(page, 6);
  assert.equal(await printed(page), 'c 2 1 3 (5 8 4*) 5');

  await openTab(page, 'Rules');
  await page.getByRole('link', { name: 'Try this position' }).last().click();
  await sees(page, 'Three in a line');
  await showsPly(page, 0);
});

test('the engine says why it will not look at a rated match, even from a setup', async (t) => {
  const server = await startServer(t);
  const players = await Promise.all(['Livia', 'Marcus'].map((name) => registered(t, server, name)));
  const duel = await ratedMatch(t, server, ...players);
  await duel.playOn(seededPicker(3), ({ ply }) => ply === 8);
  const { steps } = await duel.ok('white', 'history');
  const { setup } = (await positions(server, { rules: 'merils', steps })).frames.at(-1);
  const page = await visit(t, server, `/#/analysis/merils?from=${setup}`, { failures: true });
  await sees(engine(page), 'A rated match stands in this very position');
  assert.equal(await page.locator('.stage .hint').count(), 0);
  await duel.ok('white', 'resign');
  await press(page, 'Ask again');
  await engine(page).getByRole('list', { name: 'White’s best steps' }).waitFor();
});
