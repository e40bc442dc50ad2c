import assert from 'node:assert/strict';
import { registered } from '../support/accounts.js';
import { admin } from '../support/community.js';
import { startMatch } from '../support/duel.js';
import { Device, startPushService } from '../support/push.js';
import { comeBack, greet } from '../support/raw.js';
import { inTime, poll } from '../support/scope.js';
import { startServer } from '../support/server.js';
import { test } from '../support/test.js';
import { faultsOf } from './axe.js';
import { newVisitor, PHONE, sitAt, visit } from './browser.js';
import { button, clickStep, matchOf, openTab, press, sees } from './screen.js';

/** At an address that browsers trust, and so give a service worker. */
const TRUSTED = { hosts: ['127.0.0.1'], failures: true };

test('the inbox is counted in the title, and one tap leads to the next match', async (t) => {
  const server = await startServer(t);
  const [livia, marcus] = [await greet(t, server, { name: 'Livia' }), await greet(t, server)];
  const matches = [];
  while (matches.length < 2) {
    const { match } = await livia.ok('create', {
      rules: 'rota',
      side: 'white',
      clock: { days: 3 },
    });
    await marcus.ok('join', { match });
    matches.push(match);
  }
  await livia.ok('seek', { rules: 'ur', clock: { days: 3 } });
  const page = await visit(t, server, '/', { as: livia, ...PHONE });
  await sees(page, 'It waits for up to a week');
  await page.getByRole('link', { name: 'Inbox: 2 waiting' }).tap();
  await sees(page, 'An account keeps your matches safe');
  assert.match(await page.title(), /^\(2\) Inbox/);
  assert.deepEqual(await faultsOf(page), []);
  await page.locator('a.entry').first().tap();
  await clickStep(page, 'c');
  await page.getByRole('link', { name: 'Next match (1)' }).tap();
  assert.equal(await matchOf(page), matches[1]);
});

test('a guest outlasts the loss of local storage', async (t) => {
  const server = await startServer(t);
  const page = await visit(t, server, '/#/you');
  const name = await page.getByLabel('Your name').inputValue();
  await page.waitForFunction(() => document.cookie === 'ludus-kept=1');
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  assert.equal(await page.getByLabel('Your name').inputValue(), name);
});

test('a line is reported and its author blocked, and a moderator deals with it', async (t) => {
  const server = await startServer(t);
  const duel = await startMatch(t, server);
  await duel.ok('black', 'chat', { text: 'You are slow' });
  const page = await sitAt(t, duel, 'white');
  await openTab(page, 'Chat');
  const concern = page.getByRole('tabpanel').getByRole('button', { name: 'Block or report' });
  await concern.click();
  assert.deepEqual(await faultsOf(page), []);
  await press(page, 'Report this line');
  await sees(page, 'The moderators have your report');
  await concern.click();
  await press(page, 'Block');
  await page.locator('bdi', { hasText: 'You are slow' }).waitFor({ state: 'detached' });
  await concern.click(); // They can still be reported.
  await page.getByRole('button', { name: 'Report their chat' }).waitFor();

  const cato = await registered(t, server, 'Cato');
  await admin(server, 'appoint', 'Cato');
  const desk = await visit(t, server, '/#/you', { as: cato, ...PHONE });
  await desk.getByRole('link', { name: 'Moderation' }).click();
  await sees(desk, 'You are slow');
  assert.deepEqual(await faultsOf(desk), []);
  for (const measure of ['Silence', 'Close the report']) {
    await press(desk, measure);
    await press(desk.getByRole('dialog'), measure);
    await desk.getByRole('dialog').waitFor({ state: 'detached' });
  }
  await sees(desk, 'There are none');
  await duel.refused('not_allowed', 'black', 'chat', { text: 'Boo' });
});

test('the home page offers a finished match, and says what is stored', async (t) => {
  const server = await startServer(t, {
    flags: ['--server-name', 'Forum', '--contact', 'op@example.org'],
  });
  const duel = await startMatch(t, server, { listed: true });
  await duel.play('1', '2', '3', '4', '6', '8');
  await duel.ok('black', 'resign');
  const page = await visit(t, server, '/', PHONE);
  await sees(page.getByRole('region', { name: 'Lately played' }), 'Livia');
  await page.getByRole('link', { name: 'About this server' }).click();
  await sees(page, 'forgotten after 30 days');
  await sees(page, 'op@example.org');
  assert.match(await page.title(), /Forum$/);
  assert.deepEqual(await faultsOf(page), []);
});

test('the page can be installed, says when it is offline, and comes back by itself', async (t) => {
  const server = await startServer(t);
  const page = await newVisitor(t, TRUSTED);
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const session = await page.context().newCDPSession(page);
  const { errors, manifest } = await session.send('Page.getAppManifest');
  assert.deepEqual([errors, manifest.startUrl], [[], `${server.url}/`]);
  await server.stop();
  await page.reload();
  await sees(page, 'This page will come back by itself');
  await server.start();
  await sees(page, 'Board games of the Roman world');
});

/** Chromium would subscribe at Google's service. This stands in for that one step. */
function subscribeAtOwnService({ endpoint, ...keys }) {
  const subscription = {
    toJSON: () => ({ endpoint, keys }),
    unsubscribe: async () => delete localStorage.subscribed,
  };
  PushManager.prototype.subscribe = async () => {
    localStorage.subscribed = 1;
    return subscription;
  };
  PushManager.prototype.getSubscription = async () =>
    localStorage.subscribed ? subscription : null;
}

/** In the worker. Chromium loses a notification that is asked for while it is being shown. */
function noteWhenShown() {
  const { registration } = globalThis;
  const show = registration.showNotification.bind(registration);
  globalThis.shown = new Promise((resolve) => {
    registration.showNotification = (...details) => show(...details).then(resolve);
  });
}

test('push is offered in a correspondence match, shown by the worker, and renewed', async (t) => {
  const service = await startPushService(t);
  const server = await startServer(t, service);
  const duel = await startMatch(t, server, { clock: { days: 1 } });
  const device = new Device(service);
  await duel.white.close();
  const page = await newVisitor(t, { ...TRUSTED, as: duel.white, permissions: ['notifications'] });
  await page.addInitScript(subscribeAtOwnService, device.subscription);
  await page.goto(`${server.url}/m/${duel.match}`);
  await press(page, 'Notify me');
  await button(page, 'Notify me').waitFor({ state: 'detached' });
  await clickStep(page, 'c');
  await page.getByRole('link', { name: 'Games', exact: true }).click();
  const { seq } = await duel.black.state(
    duel.match,
    ({ ply, players }) => ply === 1 && !players.white.present,
  );
  service.answer = (response) => response.writeHead(410).end();
  await duel.ok('black', 'move', { seq, step: '1' });
  const data = JSON.stringify(device.read(await service.post(0)));

  const session = await page.context().newCDPSession(page);
  const known = new Promise((resolve) =>
    session.once('ServiceWorker.workerRegistrationUpdated', resolve),
  );
  await session.send('ServiceWorker.enable');
  const [{ registrationId }] = (await known).registrations;
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(noteWhenShown);
  await session.send('ServiceWorker.deliverPushMessage', {
    origin: server.url,
    registrationId,
    data,
  });
  await inTime(worker.evaluate('shown'), 'a notification');
  const titles = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title }) => title),
    );
  assert.match((await titles())[0], /^Your turn against .Marcus.$/);

  const isPushing = async () => {
    const other = await comeBack(t, server, duel.white);
    await other.close();
    return other.welcome.pushing;
  };
  await poll(async () => !(await isPushing()), 'the drop');
  await page.reload();
  await poll(isPushing, 'a new subscription');
  const elsewhere = await visit(t, server, `/m/${duel.match}`, { as: duel.white });
  await clickStep(elsewhere, '2');
  await poll(async () => (await titles()).length === 0, 'the notification to go');
});
