import assert from 'node:assert/strict';
import { getJson, http } from './support/http.js';
import { Device } from './support/push.js';
import { greet } from './support/raw.js';
import { assertMessage, MESSAGES, REQUESTS, schema } from './support/schema.js';
import { poll } from './support/scope.js';
import { startServer } from './support/server.js';
import { spectate, startMatch } from './support/duel.js';
import { test } from './support/test.js';

/** Nothing is pushed to it, since the subscription ends at once. */
const PUSH_SERVICE = 'http://127.0.0.1:1';

const typesOf = (messages) => [...new Set(messages.map(({ type }) => type))].sort();

async function teach(host, club, pupils) {
  const [white, black] = pupils.map(({ player }) => player.id);
  await host.ok('watch_club', { club });
  await host.ok('enter_code', { code: (await host.next('desk')).key });
  await host.ok('set_club', { club, names: 'approved', chat: false });
  await host.ok('renew_code', { club, kind: 'door' });
  await host.ok('add_pupils', { club, list: 'Ann' });
  await host.ok('name_member', { club, player: white, name: 'Rufus' });
  await host.ok('set_host', { club, player: black, host: true });
  await host.ok('set_result', { club, round: 1, board: 0, verdict: 'draw' });
  await host.ok('add_result', { club, white, black, verdict: 'white' });
  await host.ok('set_homework', { club, kind: 'lesson', rules: 'rota', items: ['one'] });
  await host.next('club', ({ classroom }) => classroom.homework.length === 1);
  await host.ok('drop_homework', { club, homework: 1 });
  await host.ok('new_season', { club });
}

async function keepDecent(server, { match, white, black }) {
  const player = white.player.id;
  await black.ok('report_chat', { match, player });
  await black.ok('report_name', { match, player });
  await black.ok('report_player', { player });
  await black.ok('block', { player, blocked: false });
  await black.ok('blocks');
  await server.admin('delete-chat', match);
  await black.ok('subscribe_push', new Device({ origin: PUSH_SERVICE }).subscription);
  await black.ok('unsubscribe_push');
}

async function holdTournament(account) {
  const terms = { system: 'arena', rules: 'ur', clock: { initial_ms: 60_000 }, minutes: 1 };
  const { club } = await account.ok('announce', { name: 'Open', starts_at: 0, ...terms });
  await account.ok('watch_club', { club });
  await account.ok('set_entry', { club, entry: 'in' });
  await account.next('standing');
}

test('every request and message in the schema occurs in real, valid traffic', async (t) => {
  const server = await startServer(t, {
    flags: ['--claim-grace', '1', '--push-service', PUSH_SERVICE],
  });
  const duel = await startMatch(t, server, { listed: true, clock: { initial_ms: 600_000 } });
  const { match, white, black } = duel;
  const spectator = await spectate(t, server, match);
  await white.next('spectators');
  for (const type of ['ping', 'transfer', 'matches', 'watch_lobby', 'unwatch_lobby']) {
    await spectator.ok(type);
  }
  const { puzzle } = await spectator.ok('next_puzzle', { rules: 'ur' });
  await spectator.ok('finish_puzzle', { rules: 'ur', puzzle, solved: true });
  await spectator.ok('finish_step', { rules: 'ur', step: 'roll-and-enter' });
  await spectator.ok('progress');
  await spectator.ok('rename', { name: 'Quarta' });
  await spectator.refused('match_full', 'join', { match });

  await duel.play('c', '1', '2', '3');
  for (const type of ['decline', 'accept']) {
    const { offer } = await duel.ok('black', 'offer', { kind: 'takeback' });
    await duel.ok('white', type, { offer });
  }
  await duel.ok('white', 'history');
  await duel.ok('white', 'routes');
  await duel.ok('white', 'chat', { text: 'Salve' });
  await keepDecent(server, duel);
  await duel.ok('black', 'mute', { muted: true });
  await duel.ok('black', 'unwatch');
  await poll(
    async () => (await white.ask('claim', { match, outcome: 'draw' })).type === 'ok',
    'a claim',
  );

  await black.next('inbox');
  await black.ok('clear_inbox');
  const { seek } = await white.ok('seek', { rules: 'ur' });
  await white.ok('unseek', { seek });
  await Promise.all([white, black].map((client) => client.ok('seek', { rules: 'ur' })));
  await white.ok('abort', { match: (await white.next('paired')).match });
  const practice = await white.ok('create', { rules: 'rota', side: 'white', bot: 1 });
  await white.ok('hint', { match: practice.match });
  await white.ok('resign', { match: practice.match });

  const { club } = await white.ok('open_club', { name: 'Schola' });
  await Promise.all([black, spectator].map((client) => client.ok('watch_club', { club })));
  const { round } = await white.ok('start_round', { club, rules: 'rota' });
  await white.ok('end_round', { club, round });
  await teach(white, club, [black, spectator]);
  await white.ok('remove_member', { club, player: black.player.id });
  await black.next('club_closed');
  await spectator.ok('unwatch_club');
  await white.ok('close_club', { club });

  const password = 'alea iacta est';
  await black.ok('register', { name: 'Marcus', password });
  await holdTournament(black);
  await black.ok('become_bot');
  await black.ok('change_password', { password, new_password: password });
  const challenge = await white.ok('create', { rules: 'ur', opponent: 'Marcus' });
  await black.ok('decline_challenge', { match: challenge.match });
  const { token } = await white.ok('sign_in', { name: 'Marcus', password });
  await black.ok('sign_out');
  const device = await greet(t, server, { token });
  await device.ok('delete_account', { password });

  const clients = [white, black, spectator, device];
  assert.deepEqual(
    typesOf(clients.flatMap(({ accepted }) => accepted)),
    [...REQUESTS.keys()].sort(),
  );
  assert.deepEqual(
    typesOf(clients.flatMap(({ received }) => received)),
    [...MESSAGES.keys()].sort(),
  );
});

test('the validation fails on a missing, a wrong and an unlisted field', async (t) => {
  const { welcome } = await greet(t, await startServer(t));
  const faults = [
    [{ token: undefined }, /token/],
    [{ protocol: 2 }, /protocol/],
    [{ player: { ...welcome.player, secret: 1 } }, /secret/],
    [{ type: 'omen' }, /schema has no/],
  ];
  for (const [change, message] of faults) {
    assert.throws(() => assertMessage({ ...welcome, ...change }), message);
  }
});

test('the server offers this schema, and each rule set fits it', async (t) => {
  const server = await startServer(t);
  assert.deepEqual((await http(server, '/api/schema.json')).json, schema);
  const { games } = await getJson(server, '/api/games', 'Catalogue');
  for (const { id, aliases } of games) {
    for (const name of [id, ...aliases]) {
      assert.equal((await getJson(server, `/api/games/${name}`, 'RuleSet')).rules, id);
    }
  }
});
