import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { countingMatch, PASSWORD, registered } from './support/accounts.js';
import { admin, bearer, listFor } from './support/community.js';
import { startMatch } from './support/duel.js';
import { getJson, http } from './support/http.js';
import { runProgram } from './support/program.js';
import { greet, openSocket } from './support/raw.js';
import { schema } from './support/schema.js';
import { scratchFolder } from './support/scope.js';
import { startServer } from './support/server.js';
import { test } from './support/test.js';

const LISTS = [
  'players',
  'matches',
  'archive',
  'clubs',
  'reports',
  'closed-reports',
  'chat',
  'log',
];

test('nobody but a moderator reaches a list or a measure', async (t) => {
  const server = await startServer(t);
  const [plain, dismissed, banned, moderator] = await Promise.all(
    ['Plain', 'Former', 'Banned', 'Cato'].map((name) => registered(t, server, name)),
  );
  for (const name of ['Former', 'Banned', 'Cato']) await admin(server, 'appoint', name);
  await admin(server, 'dismiss', 'Former');
  await admin(server, 'ban', 'Banned');
  const log = await admin(server, 'log');
  const measures = schema.definitions.Order.properties.measure.enum;
  const statusOf = async (measure, as) =>
    (
      await http(server, '/api/moderation', {
        body: { measure, subject: 'Plain', minutes: 5 },
        ...as,
      })
    ).status;

  for (const as of [{}, ...[plain, dismissed, banned, await greet(t, server)].map(bearer)]) {
    for (const list of LISTS)
      assert.equal((await http(server, `/api/moderation/${list}`, as)).status, 403);
    for (const measure of measures) assert.equal(await statusOf(measure, as), 403);
  }
  for (const measure of measures.slice(-3))
    assert.equal(await statusOf(measure, bearer(moderator)), 403);
  assert.equal(await admin(server, 'log'), log);
  assert.equal(await statusOf('silence', bearer(moderator)), 200);
  assert.match(await admin(server, 'log', 'cato'), /\(Cato\) silenced \w+ \(Plain\) for 5 min/);
});

test('the operator finds, reads and deals with a nuisance', async (t) => {
  const server = await startServer(t);
  const duel = await startMatch(t, server);
  const { match, white, black } = duel;
  const { club } = await black.ok('open_club', { name: 'Öde 100%' });
  for (const text of ['Salve', 'Boo']) await duel.ok('black', 'chat', { text });
  await duel.ok('white', 'report_chat', { player: black.player.id, line: 2, note: 'Again' });

  assert.match(
    await admin(server, 'players', 'ARC'),
    new RegExp(`^${black.player.id} \\(Marcus\\).*\n$`),
  );
  assert.equal(await admin(server, 'players', '%'), 'There are none.\n');
  assert.match(await admin(server, 'matches', 'livia'), new RegExp(`^${match} `));
  assert.match(await admin(server, 'clubs', 'öde'), new RegExp(`^${club} `));
  const reports = await admin(server, 'reports');
  assert.match(
    reports,
    /\(Livia\) reports \w+ \(Marcus\) in match \w+: Again\n.*Salve\n {2}> 2 .*Boo\n$/,
  );

  await admin(server, 'delete-chat', `${server.url}/m/${match}`, '--line', '2');
  assert.deepEqual((await white.next('chat_deleted')).lines, [2]);
  await admin(server, 'silence', black.player.id, '60', '--note', 'Booing');
  await duel.refused('not_allowed', 'black', 'chat', { text: 'Boo' });
  await admin(server, 'rename', black.player.id);
  await duel.state(({ players }) => players.black.name.startsWith('Player '));
  await admin(server, 'close-club', club);
  await admin(server, 'close-report', reports.split(' ')[0]);
  await server.restart();
  assert.match(await admin(server, 'chat', match), /^1 .*\(Player \w+\): Salve\n$/);
  assert.equal(await admin(server, 'closed-reports'), reports);
  assert.match(
    await admin(server, 'log'),
    /^(.* the operator .*\n){3}.*60 min: Booing\n.*deleted 1 .*\n$/,
  );
});

test('only the operator closes a report of a moderator', async (t) => {
  const server = await startServer(t);
  const cato = await registered(t, server, 'Cato');
  await admin(server, 'appoint', 'Cato');
  await (await greet(t, server)).ok('report_player', { player: cato.player.id });
  const [{ report }] = (await listFor(server, cato, 'reports')).reports;
  const body = { measure: 'close_report', subject: report };
  const refusal = await http(server, '/api/moderation', { body, ...bearer(cato) });
  assert.equal(refusal.status, 409);
  assert.match(refusal.text, /only the operator/);
  assert.match(await admin(server, 'close-report', report), /closed report/);
});

test('a banned account has no profile, history, rank or place on the home page', async (t) => {
  const server = await startServer(t);
  const players = [await registered(t, server, 'Julia'), await registered(t, server, 'Nero')];
  const duel = await countingMatch(t, server, ...players, { rules: 'morris', listed: true });
  await duel.playOn(
    ([step]) => step,
    ({ ply }) => ply >= 6,
  );
  await duel.ok('white', 'resign');
  const seen = async () => [
    ...(await Promise.all(
      ['Nero', 'Nero/ratings?rules=ur', `${players[1].player.id}/matches`].map(
        async (path) => (await http(server, `/api/players/${path}`)).status,
      ),
    )),
    (await getJson(server, '/api/leaderboards/morris', 'Leaderboard')).players.length,
    (await getJson(server, '/api/showcase', 'Showcase')).recent.length,
  ];
  await admin(server, 'ban', 'Nero');
  assert.deepEqual(await seen(), [404, 404, 404, 1, 0]);
  await admin(server, 'unban', 'Nero');
  assert.deepEqual(await seen(), [200, 200, 200, 2, 1]);
});

test("the operator's word list and pages are read as Notepad saves them", async (t) => {
  const folder = await scratchFolder(t);
  const [words, imprint] = ['words.txt', 'imprint.md'].map((name) => join(folder, name));
  await writeFile(words, '\uFEFFblöd\r\nass\r\n', 'utf16le');
  await writeFile(imprint, '\uFEFFMuseum **Köln**\r\n');
  const server = await startServer(t, {
    flags: ['--word-list', words, '--imprint', imprint, '--server-name', 'Forum <&>'],
  });
  const duel = await startMatch(t, server);
  await duel.refused('not_allowed', 'white', 'chat', { text: 'So BLÖD!' });
  await duel.ok('white', 'chat', { text: 'A classic pass' });
  await duel.white.refused('not_allowed', 'rename', { name: 'BigAss7' });
  await duel.white.refused('not_allowed', 'register', { name: 'blöd', password: PASSWORD });
  await duel.white.refused('not_allowed', 'open_club', { name: 'blöd' });
  const { club } = await duel.white.ok('open_club', { name: 'Schola' });
  await duel.white.refused('not_allowed', 'add_pupils', { club, list: 'Ada\nBlöd' });
  const player = duel.white.player.id;
  await duel.white.ok('watch_club', { club, play: true });
  await duel.white.refused('not_allowed', 'name_member', { club, player, name: 'Blöd' });
  await (await openSocket(t, server)).refused('not_allowed', 'hello', { protocol: 1, name: 'a$$' });
  const site = await getJson(server, '/api/site', 'SiteInfo');
  assert.deepEqual(
    site.imprint[0].lines[0].map(({ text }) => text),
    ['Museum ', 'Köln'],
  );
  assert.match((await http(server, '/')).text, /<title>Forum &lt;&amp;&gt;<\/title>/);

  const { code, stderr } = await runProgram(t, 'ludus-server', [
    '--privacy',
    join(folder, 'none.md'),
  ]);
  assert.equal(code, 2);
  assert.match(stderr, /cannot read .*none\.md/);
});
