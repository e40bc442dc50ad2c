// A match's life in the browser: from the invitation, through faults and offers, to the record.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { startFront } from '../support/front.js';
import { report } from '../support/http.js';
import { startLudus } from '../support/program.js';
import { startProxy } from '../support/proxy.js';
import { greet } from '../support/raw.js';
import { startServer, UNLIMITED } from '../support/server.js';
import { ROTA_WIN, seededPicker, spectate, startMatch } from '../support/duel.js';
import { test } from '../support/test.js';
import { addressOf, newVisitor, PHONE, sitAt, visit } from './browser.js';
import * as screen from './screen.js';

const { begin, button, card, clickStep, matchOf, openTab, place, press, seat, sees, showsSeq } =
  screen;

test('an invitation leads to a match and a rematch, under a sub-path and on plain HTTP', async (t) => {
  const server = await startServer(t);
  const front = await startFront(t, server);
  const host = await visit(t, front);
  const withheld = await host.evaluate(() => [crypto.subtle, navigator.clipboard]);
  assert.deepEqual(withheld, [undefined, undefined]);
  await host.getByLabel('Your side').selectOption('White');
  await host.getByLabel('Clock').selectOption('5 min + 3 s');
  await begin(host, 'Rota', 'Invite a friend');
  const match = await matchOf(host);
  await host.getByRole('img', { name: 'QR code' }).waitFor();
  await press(host, 'Copy');
  await sees(host, 'It is copied.');
  await openTab(host, 'Chat');
  await host.getByLabel('Write a message').press('ControlOrMeta+v');
  const link = await host.getByLabel('Write a message').inputValue();
  assert.equal(link, `${addressOf(front)}/m/${match}`);

  const guest = await newVisitor(t, PHONE);
  await guest.goto(`${link}/`);
  await sees(guest, 'Rota · 5 min + 3 s · You play black');
  await sees(host, '1 watching');
  await sees(seat(host, 'Black'), 'Free seat');
  await guest.getByLabel('Your name').fill('Marcus');
  await button(guest, 'Take the seat').tap();
  await sees(seat(host, 'Black'), 'Marcus');
  await sees(host, 'left for a first turn');
  await screen.hears(host, 'seconds for your first turn.');
  for (const [seq, step] of ROTA_WIN.entries()) {
    const page = seq % 2 === 0 ? host : guest;
    await showsSeq(page, seq);
    await clickStep(page, step);
  }
  await press(guest, 'Rematch');
  await sees(host, 'Marcus offers a rematch.');
  await press(host, 'Accept');
  await sees(host, 'You, playing black');
  await sees(guest, 'Your turn');
  assert.equal(guest.url(), host.url());
  await press(guest, 'Abort');
  await sees(host, 'The match was called off.');
  await host.getByRole('link', { name: 'History' }).click();
  await host.getByRole('link', { name: 'You won' }).click();
  assert.equal(await matchOf(host), match);
});

test('a reload and a restart of the server lose nothing', async (t) => {
  const server = await startServer(t);
  const duel = await startMatch(t, server);
  await duel.play('c', '2');
  const page = await sitAt(t, duel, 'white', { failures: true });
  await showsSeq(page, 2);
  await page.reload();
  await place(page, '2', { state: 'black piece' }).waitFor();
  await sees(page, 'Your turn');

  await server.kill();
  await sees(page, 'Connection lost');
  await clickStep(page, '1');
  await server.start();
  await duel.rejoin('white');
  await duel.rejoin('black');
  await duel.state(({ last }) => last === '1');
  await page.getByText('Connection lost').waitFor({ state: 'hidden' });
  await duel.play('3');
  await showsSeq(page, 4);
  await clickStep(page, '5');
  await sees(page, 'You win');
  assert.deepEqual(await page.locator('.steps button').allTextContents(), ROTA_WIN);
});

test('what happened while the link was down is there on its return', async (t) => {
  const server = await startServer(t);
  const duel = await startMatch(t, server, {
    clock: { initial_ms: 600_000, increment_ms: 1_200_000 },
  });
  const proxy = await startProxy(t, server);
  await duel.play('c', '2', '1');
  const page = await visit(t, proxy, `/m/${duel.match}`, { as: duel.white, failures: true });
  await showsSeq(page, 3);
  proxy.refusing = true;
  proxy.cut();
  await sees(page, 'Connection lost');
  const { clock } = await duel.play('3');
  proxy.refusing = false;
  await place(page, '3', { state: 'black piece' }).waitFor();
  await sees(seat(page, 'Black'), `${Math.floor(clock.black_ms / 60_000)}:`);
  await screen.hears(page, 'Connected again.');
  assert.match(await page.title(), /Your turn/);
  assert.deepEqual(await page.locator('.steps button').allTextContents(), ['c', '2', '1', '3']);
});

test('a browser plays a terminal', async (t) => {
  const server = await startServer(t);
  const terminal = await startLudus(t, ['play', 'rota', '--side', 'white', '--name', 'Livia'], {
    env: { LUDUS_SERVER: server.url },
  });
  terminal.endInput('c\n1\n5\n');
  const [path] = await terminal.output(/\/m\/\w+(?=\n)/);
  const page = await visit(t, server, path);
  await press(page, 'Take the seat');
  await showsSeq(page, 1);
  await clickStep(page, '2');
  await showsSeq(page, 3);
  await clickStep(page, '3');
  await sees(page, 'Livia wins');
  assert.match((await terminal.exit()).stdout, /Livia \(white\) wins/);
});

test('clocks follow the server, however wrong the date on the device', async (t) => {
  const server = await startServer(t);
  const duel = await startMatch(t, server, { clock: { initial_ms: 3_000_000 } });
  const page = await newVisitor(t, { as: duel.white });
  await page.addInitScript(() => {
    const { now } = Date;
    window.errorMs = 9e9;
    Date.now = () => now() + window.errorMs;
  });
  await page.goto(`${addressOf(server)}/m/${duel.match}`);
  await duel.play('c', '2');
  const clock = seat(page, 'White').getByRole('timer');
  const serverSeconds = async () => (await duel.black.watch(duel.match)).clock.white_ms / 1000;
  await showsSeq(page, 2);
  for (const errorMs of [9e9, -9e9]) {
    await page.evaluate((ms) => (window.errorMs = ms), errorMs);
    await clock.filter({ hasNotText: await clock.textContent() }).waitFor();
    const [minutes, seconds] = (await clock.textContent()).split(':').map(Number);
    const error = minutes * 60 + seconds - (await serverSeconds());
    assert.ok(Math.abs(error) < 20, `the clock is out by ${error} s`);
  }
});

test('clocks stand still while the server is away, and run again on its return', async (t) => {
  const server = await startServer(t);
  const duel = await startMatch(t, server, { clock: { initial_ms: 600_000 } });
  await duel.play('c', '2');
  const page = await newVisitor(t, { as: duel.white, failures: true });
  await page.clock.install();
  await page.goto(`${addressOf(server)}/m/${duel.match}`);
  const clock = seat(page, 'White').getByRole('timer');
  await page.locator('.clock.running').waitFor();
  await server.kill();
  await sees(page, 'Connection lost');
  const shown = await clock.textContent();
  await page.clock.fastForward(60_000);
  await page.clock.runFor(1000);
  assert.equal(await clock.textContent(), shown);
  await server.start();
  await page.locator('.clock.running').waitFor();
  await clock.filter({ hasNotText: await clock.textContent() }).waitFor();
});

test('markup in names and chat stays text, and an opponent can be muted', async (t) => {
  const server = await startServer(t);
  const duel = await startMatch(t, server, { listed: true });
  const name = '<img src=x><b>M</b>';
  const line = '<script>alert(1)</script> **bold** &amp;';
  await duel.black.ok('rename', { name });
  const page = await sitAt(t, duel, 'white');
  await sees(seat(page, 'Black'), name);
  await duel.ok('black', 'chat', { text: line });
  await openTab(page, 'Chat 1');
  await sees(page, line);
  assert.equal(await page.locator('body img, body script, .seat b').count(), 0);

  await page.getByLabel('Write a message').fill('<i>Salve</i>');
  await press(page, 'Send');
  await duel.black.next('chat', ({ lines }) => lines[0].text === '<i>Salve</i>');
  await page.getByLabel('Mute my opponent').click();
  await duel.white.next('muted', ({ muted }) => muted);
  await duel.ok('black', 'chat', { text: 'unheard' });
  await (await spectate(t, server, duel.match)).ok('chat', { match: duel.match, text: 'Euge' });
  await duel.ok('black', 'resign');
  await sees(page, `${name} resigned.`);
  await sees(page, 'Euge');
  assert.equal(await page.getByText('unheard').count(), 0);
});

test("a server's own settings are followed: no chat, and its public address", async (t) => {
  const flags = ['--chat', 'off', '--public-url', 'https://museum.example/ludus'];
  const page = await visit(t, await startServer(t, { flags }));
  await begin(page, 'Merils', 'Invite a friend');
  const link = await page.getByLabel('Invitation link').inputValue();
  assert.equal(link, `https://museum.example/ludus/m/${await matchOf(page)}`);
  assert.deepEqual(await page.getByRole('tab').allInnerTexts(), ['Steps', 'Rules']);
  await press(page, 'Cancel the invitation');
  await card(page, 'Merils').waitFor();
});

test('takebacks, draws, resigning and claims', async (t) => {
  const server = await startServer(t, { flags: ['--claim-grace', '1'] });
  const duel = await startMatch(t, server);
  await duel.play('c', '2', '1');
  const page = await sitAt(t, duel, 'white');
  const offered = async () => (await duel.state(({ offers }) => offers)).offers[0].id;
  await press(page, 'Take back');
  await duel.ok('black', 'accept', { offer: await offered() });
  await place(page, '1', { state: 'empty' }).waitFor();
  await page.locator('.steps button').nth(2).waitFor({ state: 'detached' });
  await duel.ok('black', 'offer', { kind: 'draw' });
  await press(page, 'Decline');
  await duel.state(({ offers }) => !offers);
  await press(page, 'Offer a draw');
  await duel.ok('black', 'accept', { offer: await offered() });
  await sees(page, 'Both players agreed.');

  const rematch = async () => {
    await press(page, 'Rematch');
    const { match } = await duel.ok('black', 'accept', { offer: await offered() });
    await Promise.all([duel.white.watch(match), duel.black.watch(match)]);
    await page.waitForURL(new RegExp(match));
    return match;
  };
  // Sides are swapped, so Marcus begins.
  const match = await rematch();
  await duel.black.ok('move', { match, seq: 0, step: 'c' });
  await duel.white.ok('move', { match, seq: 1, step: '1' });
  await press(page, 'Resign');
  await press(page.getByRole('dialog'), 'Cancel');
  await duel.black.close();
  await sees(seat(page, 'White'), 'Away');
  await press(page, 'Claim the win');
  await sees(page, 'Marcus left the match.');
});

test('afterwards: the replay, the dice, and the record saved and opened', async (t) => {
  const server = await startServer(t, UNLIMITED);
  const duel = await startMatch(t, server, { rules: 'ur' });
  const { ply } = await duel.playOn(seededPicker(2), (state) => state.ply >= 30);
  const { steps } = await duel.ok('white', 'history');
  const fair = `The dice check out: ${steps.filter((step) => step[0] === 'r').length} rolls`;
  const page = await sitAt(t, duel, 'white', { failures: true });
  await press(page, 'Resign');
  await press(page.getByRole('dialog'), 'Resign');
  await sees(page, 'You resigned.');
  await page.keyboard.press('ArrowLeft');
  await sees(page, `Step ${ply - 1} of ${ply}`);
  await page.getByRole('slider').fill('0');
  await place(page, '0', { state: '7 white pieces' }).waitFor();
  await openTab(page, 'Dice');
  await sees(page, fair);
  await page.getByRole('img', { name: /^0: white \d+, expected/ }).waitFor();

  const saved = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Record' }).click();
  const path = await (await saved).path();
  await page.goto(`${addressOf(server)}/#/record`);
  await page.getByLabel('Choose a file').setInputFiles(path);
  await sees(page, 'Marcus wins');
  await openTab(page, 'Dice');
  await sees(page, fair);

  const paste = async (record) => {
    await page.getByLabel('Or paste the record').fill(record);
    await press(page, 'Open');
  };
  const record = await readFile(path, 'utf8');
  const { dice } = await duel.state(({ result }) => result);
  await press(page, 'Open another record');
  await paste(`${record.slice(0, record.indexOf('\n\n'))}\n\nr9`);
  await page
    .getByRole('alert')
    .getByText(/line \d+/i)
    .waitFor();
  await paste(record.replace(dice.seed, '0'.repeat(64)));
  await sees(page.getByRole('main'), 'the seed');
});

test('the browser itself notices dice that do not follow from the seed', async (t) => {
  const server = await startServer(t);
  const duel = await startMatch(t, server, { rules: 'scripta' });
  await duel.playOn(seededPicker(2), ({ ply }) => ply >= 8);
  await duel.ok('black', 'resign');
  const forged = await report(server, duel.match);
  forged.steps[0] = forged.steps[0] === 'r123' ? 'r456' : 'r123';
  const page = await newVisitor(t);
  await page.route(`**/api/matches/${duel.match}`, (route) => route.fulfill({ json: forged }));
  await page.goto(`${addressOf(server)}/m/${duel.match}`);
  await openTab(page, 'Dice');
  await sees(page.getByRole('tabpanel'), 'The dice could not be confirmed.');
});

test('the lobby pages through open seats, features a match, and pairs seekers', async (t) => {
  const server = await startServer(t);
  const duel = await startMatch(t, server, { listed: true });
  const host = await greet(t, server, { name: 'Gaius' });
  await host.ok('create', { rules: 'morris', listed: true });
  for (let count = 0; count < 20; count++) await host.ok('create', { rules: 'ur', listed: true });
  const page = await visit(t, server);
  await duel.play('c');
  await page.getByRole('region', { name: 'Featured match' }).locator('.piece').waitFor();
  await press(page, 'Show 18 more');
  await press(page, 'Older matches');
  await page.getByRole('link', { name: /Gaius Nine Men's Morris/ }).click();
  await press(page, 'Take the seat');
  await sees(page, 'You, playing');
  await page.goBack();
  await sees(page.getByRole('region', { name: 'Your matches' }), "Nine Men's Morris");

  await begin(page, 'Merils', 'Find an opponent');
  await sees(page, 'Looking for an opponent: Merils');
  await press(page, 'Cancel');
  await button(page, 'Cancel').waitFor({ state: 'hidden' });
  await duel.black.ok('seek', { rules: 'rota', clock: { days: 3 } });
  await page.getByRole('button', { name: '1 player waiting Rota · 3 days a turn' }).click();
  assert.equal(await matchOf(page), (await duel.black.next('paired')).match);
  await sees(seat(page, 'White'), ' d ');
});

test("a game's page draws its diagrams, and starts it at any size", async (t) => {
  const page = await visit(t, await startServer(t), '/', { failures: true });
  await card(page, 'Latrunculi').getByRole('link', { name: 'Rules', exact: true }).click();
  await page
    .getByRole('img', {
      name: /^White on (?=.*d3)[^.]*\. Black on b5 and e1|^White on (?=.*d3)[^.]*\. Black on e1 and b5/,
    })
    .waitFor();
  assert.doesNotMatch(await page.locator('.reading').textContent(), /\*\*|`|#/);
  await page.getByLabel('columns').fill('4');
  await sees(page, 'The pieces may be at most a third of the squares.');
  await page.getByLabel('pieces').fill('6');
  await page.getByLabel('Clock').selectOption('Other…');
  await page.getByLabel('Minutes').fill('90');
  await press(page, 'Two on this device');
  await sees(page, 'Latrunculi (4×8, 6 pieces)');
  await sees(page, '1:30:00');
});

test("a game's address sets its size, and a wrong size or clock is told in plain words", async (t) => {
  const server = await startServer(t);
  const page = await visit(t, server, '/#/games/latrunculi:99x5:4');
  await sees(page.getByRole('main'), 'Choose from 4 to 12 columns.');
  await press(page, 'Find an opponent');
  await sees(page.getByRole('alert'), 'Choose from 4 to 12 columns.');

  await screen.turnTo(page, `${addressOf(server)}/#/games/latrunculi:5x5:4`);
  await page.getByLabel('Clock').selectOption('Other…');
  await page.getByLabel('Minutes').fill('');
  await press(page, 'Two on this device');
  await sees(page.getByRole('alert'), 'Choose from 1 to 1440 minutes.');
  await page.getByLabel('Minutes').fill('5');
  await press(page, 'Two on this device');
  assert.equal((await report(server, await matchOf(page))).rules, 'latrunculi:5x5:4');
});

test('a name and its matches move to another device, and a stale identity mends', async (t) => {
  const server = await startServer(t);
  const duel = await startMatch(t, server);
  const first = await visit(t, server, '/#/you', { as: duel.white });
  await first.getByRole('link', { name: 'Livia' }).waitFor();
  await first.getByLabel('Your name').fill('x'.repeat(25));
  await press(first, 'Save');
  await sees(first, '24 characters');
  await first.getByLabel('Your name').fill('Livia Drusilla');
  await press(first, 'Save');
  await duel.state(({ players }) => players.white.name === 'Livia Drusilla');
  await press(first, 'Make a code');
  const code = await first.getByLabel('Your code').filter({ hasText: '-' }).textContent();

  const second = await visit(t, server, '/#/you', { as: { token: 'unknown' } });
  await sees(second, 'you are here as a new guest');
  await second.getByLabel('Enter a code').fill('AAAAA-AAAAA');
  await press(second, 'Use the code');
  await sees(second, 'That code is wrong');
  await second.getByLabel('Enter a code').fill(code);
  await press(second, 'Use the code');
  await second.getByRole('link', { name: 'Livia Drusilla' }).waitFor();
  await second.getByRole('link', { name: 'Games', exact: true }).click();
  await second.getByRole('link', { name: 'Your turn' }).click();
  assert.equal(await matchOf(second), duel.match);
});
