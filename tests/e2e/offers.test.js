import assert from 'node:assert/strict';
import { startServer } from './support/server.js';
import { ROTA_WIN, seededPicker, startMatch } from './support/table.js';
import { test } from './support/test.js';

async function startOpenedMatch(t, terms) {
  const table = await startMatch(t, await startServer(t), terms);
  await table.play('c', '1', '2');
  return table;
}

test('a draw offer outlasts a restart, and only the opponent can accept it', async (t) => {
  const table = await startOpenedMatch(t);
  const { offer } = await table.ok('white', 'offer', { kind: 'draw', key: 'peace' });
  assert.deepEqual((await table.restart()).offers, [{ id: offer, kind: 'draw', by: 'white' }]);
  assert.equal((await table.ok('white', 'offer', { kind: 'draw', key: 'peace' })).offer, offer);
  await table.refused('not_allowed', 'white', 'accept', { offer });
  await table.ok('black', 'accept', { offer });
  const { result, offers } = await table.restart();
  assert.deepEqual(result, { outcome: 'draw', winner: null, reason: 'agreed' });
  assert.equal(offers, undefined);
});

test('an offer ends when it is declined, withdrawn or played past', async (t) => {
  const table = await startOpenedMatch(t);
  const endings = [
    (offer) => table.ok('black', 'decline', { offer }),
    (offer) => table.ok('white', 'decline', { offer }),
    () => table.play('3'),
  ];
  for (const end of endings) {
    const { offer } = await table.ok('white', 'offer', { kind: 'draw' });
    await end(offer);
    await table.refused('unknown_offer', 'black', 'accept', { offer });
  }
  assert.equal((await table.restart()).offers, undefined);
});

test('an acceptance of an offer that was just swapped accepts nothing', async (t) => {
  const table = await startOpenedMatch(t);
  const first = await table.ok('white', 'offer', { kind: 'takeback' });
  const second = await table.ok('white', 'offer', { kind: 'draw' });
  await table.refused('unknown_offer', 'black', 'accept', { offer: first.offer });
  const { status, ply, offers } = await table.black.watch(table.match);
  assert.deepEqual([status, ply, offers.map(({ id }) => id)], ['playing', 3, [second.offer]]);
});

test('a takeback undoes the reply too, and no old move can follow it', async (t) => {
  const table = await startOpenedMatch(t);
  const { offer } = await table.ok('black', 'offer', { kind: 'takeback' });
  await table.ok('white', 'accept', { offer });
  const { seq, ply, turn, last } = await table.restart();
  assert.deepEqual({ seq, ply, turn, last }, { seq: 4, ply: 1, turn: 'black', last: 'c' });
  await table.refused('stale', 'black', 'move', { seq: 1, step: '1' });
  await table.play('5');
  assert.deepEqual((await table.ok('white', 'history')).steps, ['c', '5']);
});

test('a takeback never crosses a roll', async (t) => {
  const table = await startMatch(t, await startServer(t), { rules: 'scripta' });
  const rolled = await table.play('roll');
  await table.refused('not_allowed', 'white', 'offer', { kind: 'takeback' });
  const pick = seededPicker(1);
  const blacksTurn = ({ turn }) => turn === 'black';
  assert.deepEqual((await table.playOn(pick, blacksTurn)).can_take_back, ['white']);
  await table.ok('black', 'accept', await offerTakeback(table));
  const back = await table.state(({ ply }) => ply === 1);
  assert.deepEqual([back.last, back.position], [rolled.last, rolled.position]);

  await table.playOn(pick, blacksTurn);
  const pending = await offerTakeback(table);
  await table.play('roll');
  await table.refused('unknown_offer', 'black', 'accept', pending);
  await table.refused('not_allowed', 'white', 'offer', { kind: 'takeback' });
});

async function offerTakeback(table) {
  const { offer } = await table.ok('white', 'offer', { kind: 'takeback' });
  return { offer };
}

test('two who ask for a rematch at once get one new match, with sides swapped', async (t) => {
  const clock = { initial_ms: 600_000, increment_ms: 2000 };
  const table = await startMatch(t, await startServer(t), { rules: 'ur:3', clock });
  await table.refused('not_allowed', 'white', 'offer', { kind: 'rematch' });
  await table.playOn(seededPicker(1), ({ ply }) => ply >= 6);
  await table.ok('white', 'resign');
  await Promise.all(['white', 'black'].map((side) => table.ok(side, 'offer', { kind: 'rematch' })));

  const old = await table.restart();
  const { white, black } = table;
  assert.deepEqual([white.welcome.matches, black.welcome.matches], [[old.rematch], [old.rematch]]);
  assert.equal((await table.ok('black', 'offer', { kind: 'rematch' })).match, old.rematch);
  const next = await white.watch(old.rematch);
  assert.deepEqual([next.players.white.name, next.players.black.name], ['Marcus', 'Livia']);
  assert.deepEqual([next.rules, next.ply, next.time_control], ['ur:3', 0, clock]);
  assert.deepEqual(next.position.white, { places: {}, hand: 3, hit: 0, off: 0 });
  assert.equal(next.clock.white_ms, clock.initial_ms);
  assert.notEqual(next.dice.commit, old.dice.commit);
});

test('a rematch offer outlasts a restart', async (t) => {
  const table = await startMatch(t, await startServer(t));
  await table.play(...ROTA_WIN);
  await table.refused('finished', 'black', 'offer', { kind: 'draw' });
  const { offer } = await table.ok('black', 'offer', { kind: 'rematch' });
  await table.restart();
  const { match } = await table.ok('white', 'accept', { offer });
  await table.state(({ rematch }) => rematch === match);
});

test('offers cannot be used to pester', async (t) => {
  const table = await startOpenedMatch(t);
  const request = { match: table.match, kind: 'draw' };
  const answers = await Promise.all(
    Array.from({ length: 12 }, () => table.white.ask('offer', request)),
  );
  assert.equal(answers.at(-1).code, 'rate_limited');
});
