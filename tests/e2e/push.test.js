import assert from 'node:assert/strict';
import { PASSWORD, registered } from './support/accounts.js';
import { assertCommunityLasts } from './support/community.js';
import { startMatch } from './support/duel.js';
import { Device, startPushService, vapidClaims } from './support/push.js';
import { comeBack, greet } from './support/raw.js';
import { poll } from './support/scope.js';
import { startServer } from './support/server.js';
import { test, together } from './support/test.js';

/** Livia has subscribed, moved and left. `reply` makes it her turn. */
async function awayFromMatch(t, flags = []) {
  const service = await startPushService(t);
  const server = await startServer(t, { flags: [...service.flags, ...flags] });
  const duel = await startMatch(t, server, { clock: { days: 1 } });
  const device = new Device(service);
  await duel.white.ok('subscribe_push', device.subscription);
  const { seq } = await duel.play('c');
  await duel.ok('white', 'unwatch');
  return {
    service,
    server,
    duel,
    device,
    reply: () => duel.ok('black', 'move', { seq, step: '1' }),
  };
}

const isPushing = async (t, server, client) => {
  const device = await comeBack(t, server, client);
  await device.close();
  return device.welcome.pushing === true;
};

together('Web Push', () => {
  test('a turn is pushed, signed and encrypted, and the service learns no match', async (t) => {
    const { service, duel, device, reply } = await awayFromMatch(t, [
      '--contact',
      'op@example.org',
    ]);
    await reply();
    const post = await service.post(0);
    const { match } = duel;
    assert.deepEqual(device.read(post), {
      match,
      event: 'turn',
      rules: 'rota',
      opponent: 'Marcus',
      waiting: [match],
    });
    const { aud, sub, exp } = vapidClaims(post, duel.white.welcome.push_key);
    assert.deepEqual([aud, sub], [service.origin, 'mailto:op@example.org']);
    assert.ok(exp > Date.now() / 1000 && exp < Date.now() / 1000 + 86_400);
    assert.deepEqual([post.headers['content-encoding'], post.headers.ttl], ['aes128gcm', '259200']);
    assert.ok(!JSON.stringify(post.headers).includes(match));
  });

  test('a 429 is tried again when it says, and a 410 drops the subscription', async (t) => {
    const { service, server, duel, reply } = await awayFromMatch(t);
    service.answer = (response) =>
      response.writeHead(service.posts.length === 1 ? 429 : 410, { 'Retry-After': 3 }).end();
    assert.ok(await isPushing(t, server, duel.white));
    await reply();
    assert.ok((await service.post(1)).at - service.posts[0].at >= 2900);
    await poll(async () => !(await isPushing(t, server, duel.white)), 'the drop');
  });

  test('a redirect is not followed, and play and stopping wait for no service', async (t) => {
    const { service, server, duel, reply } = await awayFromMatch(t);
    service.answer = (response) =>
      service.posts.length === 1 && response.writeHead(307, { Location: '/elsewhere' }).end();
    await reply();
    assert.equal((await service.post(1)).path, '/phone');
    await duel.white.watch(duel.match);
    await duel.play('2', '3');
    await server.stop();
  });

  test('signing in as another, or out, ends the pushes to that device', async (t) => {
    const { service, server, duel } = await awayFromMatch(t);
    const account = await registered(t, server, 'Julia');
    await duel.white.ok('sign_in', { name: 'Julia', password: PASSWORD });
    assert.equal(await isPushing(t, server, duel.white), false);

    await account.ok('subscribe_push', new Device(service, 'old').subscription);
    const { token } = await duel.white.ok('sign_in', { name: 'Julia', password: PASSWORD });
    const other = await greet(t, server, { token });
    await other.ok('subscribe_push', new Device(service, 'new').subscription);
    await account.ok('sign_out');
    await other.close();
    await poll(async () => {
      const { match } = await duel.black.ok('create', { rules: 'ur', opponent: 'Julia' });
      await duel.black.ok('abort', { match });
      return service.posts.length > 1;
    }, 'two pushes');
    assert.deepEqual([...new Set(service.posts.map(({ path }) => path))], ['/new']);
  });

  test('other services and bad keys are refused, and push can be switched off', async (t) => {
    const service = await startPushService(t);
    const { subscription } = new Device(service);
    const client = await greet(t, await startServer(t));
    await client.refused('not_allowed', 'subscribe_push', subscription);
    await client.refused('bad_request', 'subscribe_push', { ...subscription, auth: 'short' });
    const silent = await greet(
      t,
      await startServer(t, { flags: [...service.flags, '--push', 'off'] }),
    );
    assert.equal(silent.welcome.push_key, undefined);
    await silent.refused('not_allowed', 'subscribe_push', subscription);
  });

  test('the key, subscriptions, seeks, notices, blocks and reports outlast a crash', async (t) => {
    const service = await startPushService(t);
    const server = await startServer(t, service);
    await assertCommunityLasts(t, server, service, () => server.restart().then(() => server));
  });
});
