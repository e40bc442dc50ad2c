// What a public server keeps, as the tests of a lone server and of a cluster both need it.

import assert from 'node:assert/strict';
import { PASSWORD, registered } from './accounts.js';
import { Duel } from './duel.js';
import { getJson, http } from './http.js';
import { Device, vapidClaims } from './push.js';
import { comeBack } from './raw.js';

export const bearer = ({ token }) => ({ headers: { Authorization: `Bearer ${token}` } });

export async function admin(server, ...args) {
  const { code, stdout, stderr } = await server.admin(...args);
  assert.equal(code, 0, stderr);
  return stdout;
}

export const listFor = (server, moderator, path) =>
  getJson(server, `/api/moderation/${path}`, 'ModerationPage', bearer(moderator));

/** `upset` gives a server. Both must allow the push `service`. */
export async function assertCommunityLasts(t, first, service, upset) {
  let [livia, nero, cato] = await Promise.all(
    ['Livia', 'Nero', 'Cato'].map((name) => registered(t, first, name)),
  );
  const device = new Device(service);
  const pushKey = livia.welcome.push_key;
  const { match } = await livia.ok('create', { rules: 'rota', side: 'white', listed: true });
  await nero.ok('join', { match });
  await nero.ok('chat', { match, text: 'Rude' });
  await new Duel(t, first, match, livia, nero).play('1', '2', '3', '4', '6', '8');
  await livia.ok('block', { player: nero.player.id, blocked: true });
  await livia.ok('report_chat', { match, player: nero.player.id, line: 1 });
  await livia.ok('seek', { rules: 'ur', clock: { days: 3 }, rated: true });
  await livia.ok('unwatch', { match });
  await nero.ok('resign', { match });
  await livia.ok('subscribe_push', device.subscription);
  await livia.close();
  await admin(first, 'appoint', 'Cato');
  await admin(first, 'rename', 'Nero', 'Quiet One');

  const server = await upset();
  [nero, cato] = await Promise.all([nero, cato].map((client) => comeBack(t, server, client)));
  for (const client of [nero, cato])
    await client.ok('seek', { rules: 'ur', clock: { days: 3 }, rated: true });
  const post = await service.post(0);
  assert.deepEqual([device.read(post).event, device.read(post).opponent], ['began', 'Cato']);
  assert.equal(vapidClaims(post, pushKey).aud, service.origin);
  livia = await comeBack(t, server, livia);
  assert.equal(livia.welcome.inbox.at(-1).summary.players.black.name, 'Quiet One');

  const { reports } = await listFor(server, cato, 'reports?search=quiet');
  assert.deepEqual(
    reports.map(({ accused, chat }) => [accused.name, chat[0].text]),
    [['Nero', 'Rude']],
  );
  assert.equal((await listFor(server, cato, 'archive?search=liv')).matches[0].match, match);
  assert.equal((await listFor(server, cato, 'matches?search=liv')).matches.length, 1);
  assert.equal(
    (await getJson(server, '/api/showcase', 'Showcase')).recent[0].players.black.name,
    'Quiet One',
  );
  const body = { measure: 'close_report', subject: reports[0].report };
  assert.equal((await http(server, '/api/moderation', { body, ...bearer(cato) })).status, 200);
  assert.deepEqual(
    (await listFor(server, cato, 'log')).log.map(({ by }) => by?.name),
    ['Cato', undefined, undefined],
  );

  await nero.ok('delete_account', { password: PASSWORD });
  assert.deepEqual((await listFor(server, cato, 'closed-reports')).reports, []);
  assert.deepEqual((await livia.ok('blocks')).blocked, []);
}
