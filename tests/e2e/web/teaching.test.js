// A lesson as a teacher runs it, and a tournament, in the page.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { registered } from '../support/accounts.js';
import { greet } from '../support/raw.js';
import { startServer } from '../support/server.js';
import { test } from '../support/test.js';
import { shiftedClock } from '../support/wall-clock.js';
import { faultsOf } from './axe.js';
import { PHONE, visit } from './browser.js';
import { clickStep, matchOf, press, sees, showsSeq } from './screen.js';

const follow = (page, name) => page.getByRole('link', { name }).first().click();
const choose = (page, name) => page.getByRole('button', { name }).click();
const isSound = async (page) => assert.deepEqual(await faultsOf(page), []);

async function typeCode(t, server, code) {
  const page = await visit(t, server, '/#/clubs', PHONE);
  await page.getByLabel('Have a code').fill(code.toLowerCase());
  await page.keyboard.press('Enter');
  return page;
}

async function openClub(t, server, options) {
  const teacher = await greet(t, server, { name: 'Magistra' });
  const { club } = await teacher.ok('open_club', { name: 'Year 6' });
  const host = await visit(t, server, `/c/${club}`, { as: teacher, ...options });
  return { club, host, code: await host.locator('.code').textContent() };
}

test('a class with cards and approved names plays a round, which the teacher mends', async (t) => {
  const server = await startServer(t);
  const { club, host, code } = await openClub(t, server);
  await follow(host, 'Settings');
  await host.getByLabel('Names').selectOption('approved');
  await host.getByLabel('Chat in').uncheck();
  await isSound(host);
  await follow(host, 'Pupils');
  await host.getByRole('textbox', { name: 'Names' }).fill('1. Ann\n2. Ben\n');
  await press(host, 'Add these pupils');
  await follow(host, 'Print 2 cards');
  const card = await host.locator('.cards .code').first().textContent();
  await isSound(host);

  const ann = await typeCode(t, server, card);
  await sees(ann, 'You are in, Ann');
  await follow(ann, 'LVDVS');
  await ann.reload();
  await sees(ann, 'You are in Year 6');
  const cleo = await typeCode(t, server, code);
  await cleo.getByLabel('Your name').fill('Queen <i>');
  await press(cleo, 'Join the club');
  await sees(cleo, 'The host will look at your name');
  await follow(host, 'Pupils');
  await choose(host, /Change .Queen/);
  await isSound(host);
  await host.getByLabel('Name in this club').fill('Cleo');
  await press(host, 'Rename');
  await sees(cleo, 'You are in, Cleo');

  const late = await greet(t, server, { name: 'Dan' });
  await late.ok('watch_club', { club });
  await choose(host, /Approve .Dan/);
  await late.next('club', ({ members }) => members.some(({ name }) => name === 'Dan'));
  await late.close();

  await follow(host, 'Round');
  await sees(host, '2 players ready');
  await press(host, 'Start round 1');
  await Promise.all([ann, cleo].map(matchOf));
  await ann.locator('.countdown').waitFor();
  assert.equal(await ann.getByRole('button', { name: 'Chat' }).count(), 0);
  await cleo.close();
  await sees(host, 'Cleo is away.');
  await choose(host, /Set the result/);
  await choose(host, /Ann. wins/);
  await sees(ann, 'The host decided the result.');

  await follow(host, 'Results');
  await host.getByLabel('White', { exact: true }).selectOption('Ben');
  await host.getByLabel('Black', { exact: true }).selectOption('Ann');
  await host.getByLabel('Result', { exact: true }).selectOption('A draw');
  await press(host, 'Enter the result');
  await sees(host, '½–½');
  await isSound(host);
  await press(host, 'Start a new season');
  await press(host.getByRole('dialog'), 'Start a new season');
  await sees(host, 'Nothing has been played in this season.');
  await host.getByLabel('Season').selectOption('Season 1');
  await sees(host, '½–½');
  const [file] = await Promise.all([host.waitForEvent('download'), press(host, 'Table as CSV')]);
  assert.match(await readFile(await file.path(), 'utf8'), /^\uFEFFRank.*\r\n1,"Ann",1.5,2,/);
});

test('with Roman names a pupil types none, does homework, and the key brings the club back', async (t) => {
  const server = await startServer(t);
  const { host, code } = await openClub(t, server, PHONE);
  await follow(host, 'Settings');
  await host.getByLabel('Names').selectOption('roman');
  await host.getByText('Show the hosts’ key').click();
  const key = await host.locator('.key .code').textContent();
  await follow(host, 'Homework');
  await press(host, 'Set homework');
  await sees(host, 'Learn Rota');
  await host.getByLabel('What').selectOption('puzzles ur');
  await press(host, 'Set homework');
  await sees(host, '5 puzzles');

  const pupil = await typeCode(t, server, code);
  await sees(pupil, 'you are given a Roman name');
  await press(pupil, 'Join the club');
  await sees(pupil, 'You are in, ');
  await isSound(pupil);
  await follow(pupil, 'Learn Rota');
  await clickStep(pupil, 'c');
  await sees(host, '1 of 6');
  await isSound(host);

  const anew = await typeCode(t, server, key);
  await follow(anew, 'Settings');
  await anew.getByLabel('Lock the door').check();
  await follow(anew, 'Round');
  await sees(anew, 'The door is locked');
  await sees(await typeCode(t, server, code), 'The host has locked');
});

test('a tournament is announced, entered from the home page, played, and has a podium', async (t) => {
  const clock = await shiftedClock(t);
  const server = await startServer(t, { env: clock.env });
  const marcus = await registered(t, server, 'Marcus');
  const organiser = await visit(t, server, '/#/tournaments', { as: marcus });
  await organiser.getByLabel('Its name').fill('Saturnalia');
  await isSound(organiser);
  await press(organiser, 'Announce a tournament');
  await sees(organiser, 'Starts in 1');
  const club = organiser.url().split('/').pop();

  const phone = await visit(t, server, '/', PHONE);
  await follow(phone, 'Saturnalia');
  await phone.getByLabel('Your name').fill('Livia');
  await press(phone, 'Enter the tournament');
  await press(phone, 'Pause');
  await sees(organiser, 'paused');
  await press(phone, 'Play on');
  await sees(phone, 'your board opens by itself');
  await isSound(phone);

  await clock.shift(20 * 60_000);
  await marcus.ok('watch_club', { club });
  await marcus.ok('set_entry', { club, entry: 'in' });
  const match = await matchOf(phone);
  await showsSeq(phone, 0);
  await sees(organiser, 'Top boards');
  await clock.shift(60 * 60_000);
  await marcus.ok('resign', { match });
  await organiser.locator('.podium .rank-1', { hasText: 'Livia' }).waitFor();
  await phone.locator('.podium').waitFor();
  await isSound(phone);
});
