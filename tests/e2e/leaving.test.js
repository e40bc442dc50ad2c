import assert from 'node:assert/strict';
import { greet } from './support/raw.js';
import { poll } from './support/scope.js';
import { startServer } from './support/server.js';
import { startMatch } from './support/table.js';
import { test, together } from './support/test.js';

const ABORTED = { outcome: 'void', winner: null, reason: 'aborted' };

/** A match in which black is to play. */
async function startWithGrace(t, seconds) {
  const table = await startMatch(t, await startServer(t, { flags: ['--claim-grace', seconds] }));
  await table.play('c', '1', '2');
  return table;
}

async function leave(table, side, other) {
  await table[side].close();
  return table[other].state(table.match, ({ players }) => !players[side].present);
}

together('leaving a match', () => {
  test('it can be aborted only until both have played', async (t) => {
    const server = await startServer(t);
    const [late, early] = [await startMatch(t, server), await startMatch(t, server)];
    assert.equal((await late.play('c', '1')).abortable, undefined);
    await late.refused('not_allowed', 'white', 'abort');
    assert.equal((await early.play('c')).abortable, true);
    await early.ok('black', 'abort');
    assert.deepEqual((await early.restart()).result, ABORTED);
  });

  test('resigning loses, on either turn, and withdraws an invitation', async (t) => {
    const server = await startServer(t);
    const table = await startMatch(t, server);
    await table.play('c', '1');
    await table.ok('black', 'resign');
    await table.refused('finished', 'white', 'resign');
    const { result } = await table.restart();
    assert.deepEqual(result, { outcome: 'win', winner: 'white', reason: 'resigned' });

    const { match } = await table.white.ok('create', { rules: 'rota' });
    await table.white.ok('resign', { match });
    assert.deepEqual((await table.white.watch(match)).result, ABORTED);
    await (await greet(t, server)).refused('finished', 'join', { match });
  });

  test('no claim is taken against someone present, or within the grace', async (t) => {
    const table = await startWithGrace(t, '600');
    await table.refused('not_allowed', 'white', 'claim', { outcome: 'win' });
    const { claim } = await leave(table, 'black', 'white');
    assert.ok(claim.by === 'white' && claim.in_ms > 500_000, JSON.stringify(claim));
    await table.refused('not_allowed', 'white', 'claim', { outcome: 'win' });
    assert.equal((await table.rejoin('black')).claim, undefined);
  });

  test("no claim is taken on one's own turn, or once the opponent is back", async (t) => {
    const table = await startWithGrace(t, '1');
    await leave(table, 'black', 'white');
    await graceOver(table);
    await table.rejoin('black');
    await table.refused('not_allowed', 'white', 'claim', { outcome: 'win' });
    assert.equal((await leave(table, 'white', 'black')).claim, undefined);
    const refusal = await table.refused('not_allowed', 'black', 'claim', { outcome: 'win' });
    assert.match(refusal.message, /own turn/);
  });

  for (const [outcome, winner] of [
    ['win', 'white'],
    ['draw', null],
  ]) {
    test(`a ${outcome} is claimed from one who did not return after a restart`, async (t) => {
      const table = await startWithGrace(t, '1');
      await table.server.restart();
      await table.rejoin('white');
      await graceOver(table);
      await table.ok('white', 'claim', { outcome });
      assert.deepEqual((await table.restart()).result, { outcome, winner, reason: 'abandoned' });
    });
  }
});

function graceOver({ white, match }) {
  return poll(async () => (await white.watch(match)).claim.in_ms === 0, 'the grace to pass');
}
