// Every screen under axe-core: light on a desktop, and dark on the narrowest phone.

import assert from 'node:assert/strict';
import { http } from '../support/http.js';
import { startServer, UNLIMITED } from '../support/server.js';
import { test } from '../support/test.js';
import { faultsOf } from './axe.js';
import { addressOf, newVisitor, PHONE } from './browser.js';
import { setScene } from './scene.js';
import { begin, openTab, press, sees, turnTo } from './screen.js';

async function tour(t, options) {
  const server = await startServer(t, UNLIMITED);
  const { clubs, livia, marcus, live, over, blundered, hosted, open } = await setScene(t, server);
  const page = await newVisitor(t, { as: livia, ...options });
  const faults = [];
  const inspect = async (name) =>
    faults.push(...(await faultsOf(page)).map((fault) => `${name}: ${fault}`));
  const show = async (path, words) => {
    await turnTo(page, addressOf(server) + path);
    await sees(page, words);
  };
  const check = async (path, words) => {
    await show(path, words);
    await inspect(path);
  };
  const checkTab = async (name, words) => {
    await openTab(page, name);
    await sees(page, words);
    await inspect(name);
  };

  await show('/', 'Featured match');
  await begin(page, 'Rota', 'Find an opponent');
  await sees(page, 'Looking for an opponent');
  await inspect('home');
  await press(page, 'Cancel');
  await check('/#/games/latrunculi', 'How to play');
  await check('/#/family/latrunculi-piso', 'Ulrich Schädler');
  await check(`/m/${hosted.match}`, 'Send the link');
  await check(`/m/${open.match}`, 'invites you');
  await check(`/m/${live[0].match}`, "Nine Men's Morris");
  await check(`/m/${live[1].match}`, 'Latrunculi');
  await check(`/m/${live[2].match}`, 'offers a draw');
  await checkTab('Chat', 'Salve');
  await press(page, 'Resign');
  await inspect('a question');
  await check(`/m/${over.match}`, 'You win');
  await press(page, 'Previous step');
  await checkTab('Dice', 'The dice check out');
  await check(`/m/${blundered.match}`, 'Three in a line');
  await openTab(page, 'Review');
  await page
    .getByRole('button', { name: /^Blunder/ })
    .last()
    .click();
  await sees(page, 'Better was');
  await inspect('a review');
  await check('/m/nothing', 'That could not be opened');
  await check('/#/past', 'You won');
  await check('/#/clubs', 'Your clubs');
  await check(`/c/${clubs[0]}`, 'Score table');
  await check(`/c/${clubs[0]}#/wall`, '10:00');
  await check(`/c/${clubs[1]}`, 'Join the club');
  await check(`/c/${clubs[1]}#/wall`, 'Scan to join');
  await check('/#/ratings/ur', 'A question mark');
  await check(`/#/players/${marcus.player.name}`, '1 rated game');
  await check('/#/record', 'Choose a file');
  await page
    .getByRole('textbox')
    .fill((await http(server, `/api/matches/${over.match}/record`)).text);
  await press(page, 'Open');
  await sees(page, 'Open another record');
  await inspect('an opened record');
  await marcus.ok('create', { rules: 'ur', opponent: livia.player.name });
  await check('/#/you', 'challenges you');
  await Promise.all([page.waitForEvent('load'), press(page, 'Sign out')]);
  await check('/#/you', 'Another device');
  assert.deepEqual(faults, []);
}

test('axe-core finds nothing on any screen, in light on a desktop', (t) =>
  tour(t, { colorScheme: 'light' }));

test('axe-core finds nothing on any screen, in dark on a phone', (t) =>
  tour(t, { colorScheme: 'dark', ...PHONE }));
