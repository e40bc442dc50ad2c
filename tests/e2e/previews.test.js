import assert from 'node:assert/strict';
import { startMatch } from './support/duel.js';
import { http } from './support/http.js';
import { startServer } from './support/server.js';
import { test } from './support/test.js';

async function unfold(server, path) {
  const { text } = await http(server, path);
  const tag = (name) => text.match(new RegExp(`property="og:${name}" content="([^"]*)"`))[1];
  const picture = Buffer.from(await (await fetch(tag('image'))).arrayBuffer());
  assert.deepEqual([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)], ['PNG', 900]);
  return { text, title: tag('title'), picture };
}

test('a link unfolds with a title and a picture, which show nothing of an unlisted match', async (t) => {
  const server = await startServer(t);
  const [open, hidden] = [
    await startMatch(t, server, { listed: true }),
    await startMatch(t, server),
  ];
  await open.white.ok('rename', { name: '"><b>{{picture}}' });
  await Promise.all([open, hidden].map((duel) => duel.play('c', '1')));
  const game = await unfold(server, '/g/rota');
  const listed = await unfold(server, `/m/${open.match}`);
  const unlisted = await unfold(server, `/m/${hidden.match}`);
  assert.equal(
    listed.title,
    `&quot;&gt;&lt;b&gt;&#123;&#123;picture}} against Marcus: ${game.title}`,
  );
  assert.notDeepEqual(listed.picture, game.picture);
  assert.deepEqual([unlisted.title, unlisted.picture], [`A match of ${game.title}`, game.picture]);
  assert.doesNotMatch(unlisted.text, /Livia|Marcus/);

  const { rules, id } = (await http(server, '/api/puzzles')).json.daily;
  assert.match((await unfold(server, `/p/${rules}~${id}`)).title, /^A puzzle in /);
  assert.equal((await unfold(server, '/p/nothing')).title, 'Ludus');
});
