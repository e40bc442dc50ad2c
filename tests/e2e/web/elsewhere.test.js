// What the page does about things that happen on another screen, in another tab, or while it is shut.

import assert from 'node:assert/strict';
import { PASSWORD, ratedMatch, registered } from '../support/accounts.js';
import { startMatch } from '../support/duel.js';
import { greet } from '../support/raw.js';
import { startServer } from '../support/server.js';
import { test } from '../support/test.js';
import { addressOf, LARGER_PHONE, sitAt, visit } from './browser.js';
import { begin, button, matchOf, openTab, press, sees, showsSeq } from './screen.js';

const nameField = (page) => page.getByLabel('What should the others call you?');

/** Home is drawn once the greeting, and any `paired` that follows it, have been dealt with. */
async function openHome(page, server) {
  await page.goto(addressOf(server));
  await page.getByRole('region', { name: 'Your matches' }).waitFor();
}

test('a pairing is followed once, and a no-show leads to another opponent', async (t) => {
  const server = await startServer(t);
  const absentee = await greet(t, server);
  await absentee.ok('seek', { rules: 'rota' });
  const page = await visit(t, server, '/', LARGER_PHONE);
  await begin(page, 'Rota', 'Find an opponent');
  const match = await matchOf(page);
  await sees(page, 'Your opponent is not here. The match is called off in 0:2');

  await openHome(page, server);
  assert.doesNotMatch(page.url(), /\/m\//);
  await page.getByRole('region', { name: 'Your matches' }).getByRole('link').click();
  await showsSeq(page, 0);
  await absentee.ok('abort', { match });
  await press(page, 'Find another opponent');
  await sees(page, 'Looking for an opponent: Rota');
});

test('a guest is asked for a name once, and may skip it', async (t) => {
  const server = await startServer(t);
  const host = await visit(t, server, '/', LARGER_PHONE);
  await begin(host, 'Rota', 'Invite a friend');
  const match = await matchOf(host);
  await nameField(host).fill('Livia');
  await press(host, 'Save');
  await sees(await visit(t, server, `/m/${match}`), 'Livia invites you');

  const seeker = await visit(t, server);
  await begin(seeker, 'Merils', 'Find an opponent');
  await press(seeker, 'Skip');
  await seeker.reload();
  await sees(seeker, 'Looking for an opponent');
  assert.equal(await nameField(seeker).count(), 0);
});

test('challenges and their fate reach a player at another board', async (t) => {
  const server = await startServer(t);
  const [livia, marcus] = [
    await registered(t, server, 'Livia'),
    await registered(t, server, 'Marcus'),
  ];
  const practice = await livia.ok('create', { rules: 'rota', side: 'both' });
  const page = await visit(t, server, `/m/${practice.match}`, { as: livia, ...LARGER_PHONE });
  await showsSeq(page, 0);

  await marcus.ok('create', { rules: 'ur', opponent: 'Livia' });
  await sees(page, 'Marcus challenges you');
  await press(page, 'Later');
  const declined = await livia.ok('create', { rules: 'ur', opponent: 'Marcus' });
  await marcus.ok('decline_challenge', { match: declined.match });
  await sees(page, 'Marcus declined your challenge.');
  await press(page, 'Dismiss');

  const { match } = await livia.ok('create', { rules: 'merils', opponent: 'Marcus' });
  await marcus.ok('join', { match });
  await sees(page, 'Your match with Marcus has begun.');
  assert.match(await page.title(), /^\(1\) ● Your match has begun/);
  await page.getByRole('link', { name: 'Go to the match' }).click();
  assert.equal(await matchOf(page), match);
  assert.equal(await button(page, 'Dismiss').count(), 0);
});

test('home shows an offer that waits, and a match that ended meanwhile', async (t) => {
  const server = await startServer(t);
  const duel = await startMatch(t, server, { clock: { days: 3 } });
  await duel.play('c', '1', '2');
  await duel.ok('black', 'offer', { kind: 'draw' });
  const page = await visit(t, server, '/', { as: duel.white });
  const own = page.getByRole('region', { name: 'Your matches' });
  await sees(own, 'Draw offered');

  await page.goto('about:blank');
  await duel.ok('black', 'resign');
  await openHome(page, server);
  await sees(own, 'You won');
  await press(own, 'Clear finished');
  await own.waitFor({ state: 'detached' });
});

test('chat that was read stays read', async (t) => {
  const duel = await startMatch(t, await startServer(t));
  const page = await sitAt(t, duel, 'white');
  await duel.ok('black', 'chat', { text: 'Salve' });
  await openTab(page, /Chat\s*1/);
  await sees(page, 'Salve');
  await page.getByRole('tab', { name: 'Chat', exact: true }).waitFor();
  await openTab(page, 'Steps');
  await duel.ok('black', 'chat', { text: 'Vale' });
  await page.reload();
  await page.getByRole('tab', { name: /Chat\s*1/ }).waitFor();
});

test('signing in carries to a second tab, and a new password can be seen', async (t) => {
  const server = await startServer(t);
  await registered(t, server, 'Livia');
  const page = await visit(t, server, '/#/you');
  const password = page.getByLabel('Password');
  await press(page, 'Show it');
  assert.equal(await password.getAttribute('type'), 'text');

  const second = await page.context().newPage();
  await second.goto(`${addressOf(server)}/#/players/Livia`);
  await sees(second, 'Matches by a link or a challenge are private');
  await openTab(page, 'Sign in');
  const form = page.getByRole('form', { name: 'Sign in' });
  await form.getByLabel('Name').fill('Livia');
  await form.getByLabel('Password').fill(PASSWORD);
  assert.equal(await form.getByLabel('Password').getAttribute('type'), 'password');
  await press(form, 'Sign in');
  await second.getByRole('navigation').getByRole('link', { name: 'Livia' }).waitFor();
});

test('after a first roll with stakes the page offers to resign, and says it was not rated', async (t) => {
  const server = await startServer(t);
  const [livia, marcus] = [
    await registered(t, server, 'Livia'),
    await registered(t, server, 'Marcus'),
  ];
  const duel = await ratedMatch(t, server, livia, marcus, { rules: 'scripta' });
  const page = await sitAt(t, duel, 'white');
  await button(page, 'Abort').waitFor();
  await press(page, 'Roll');
  await press(page, 'Resign');
  await press(page.getByRole('dialog'), 'Resign');
  await sees(page, 'Not rated, since it ended before both had played.');
});
