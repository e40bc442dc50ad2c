import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PASSWORD, registered } from '../support/accounts.js';
import { greet } from '../support/raw.js';
import { binary, ROOT, runLudus, startLudus } from '../support/program.js';
import { poll, scratchFolder } from '../support/scope.js';
import { startServer, UNLIMITED } from '../support/server.js';
import { test } from '../support/test.js';
import { assertDone, assertRefused, lines, person } from './support.js';

const PYTHON = `python3 '${ROOT}/clients/engines/greedy.py'`;
const SCRIPT = `node '${ROOT}/clients/engines/greedy.mjs'`;
const faulty = (fault) => `node '${ROOT}/tests/e2e/cli/faulty-engine.js' ${fault}`;

function isGone(pid) {
  try {
    return /State:\sZ/.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
  } catch {
    return true;
  }
}

test('ludus engine answers UGI and UCI, and names what is wrong', async (t) => {
  const input = lines(
    ...[
      'ugi',
      'uci\r',
      'isready',
      'position startpos moves c c',
      'go',
      'setoption name Level value 9',
    ],
    ...['position startpos moves c 2 1 3 5', 'query result', 'query gameover'],
    ...['position fen w.c.1.hand1_b.2.3.hand1_turn.w', 'query p1turn', 'go p1time 900 p2time 900'],
  );
  assertDone(
    await runLudus(t, ['engine', 'rota'], { input }),
    /^ugiok\n[^]*^uciok\nreadyok\ninfo string step 2.*taken[^]*^bestmove 0000\ninfo string the options/m,
    /^response p1win\nresponse true\nresponse true\ninfo depth .* pv 5\nbestmove 5\n$/m,
  );
});

test('it thinks until it is stopped, and rolls when a roll is due', async (t) => {
  const engine = await startLudus(t, ['engine', 'morris']);
  engine.type('go infinite');
  await engine.output(/^info depth 6 score cp -?\d+ time \d+ nodes \d+ pv \w\d$/m);
  engine.type('isready');
  await engine.output(/readyok/);
  assert.doesNotMatch(engine.stdout, /bestmove/);
  engine.type('stop');
  await engine.output(/^bestmove \w\d$/m);
  engine.type('setoption name Rules value ur\ngo movetime 10');
  await engine.output(/^bestmove r\d$/m);
  engine.type('quit');
  assertDone(await engine.exit());
});

test('a round robin of both examples, our engine and a level leaves a table and records', async (t) => {
  const home = await scratchFolder(t);
  const players = [PYTHON, SCRIPT, `'${binary('ludus')}' engine rota --level 4`, '1'];
  const run = await runLudus(t, ['arena', 'ur:2', ...players, '--pairs', '1', '--clock', '1+0'], {
    home,
  });
  assertDone(
    run,
    /ur:2: 12 games/,
    /Greedy Python +[\d.]+ .*\d+% \(\d+-\d+\)/,
    /Greedy JavaScript/,
    /Ludus level 4/,
  );
  assert.doesNotMatch(run.stdout, /Lost/);
  const folder = join(home, /are in (\S+)/.exec(run.stdout)[1]);
  assert.equal(readdirSync(folder).length, 12);
  assertDone(await runLudus(t, ['verify', join(folder, '0001.ludus')]), /Greedy/);
  assertRefused(await runLudus(t, ['arena', 'rota', '1', '2', '-o', folder]), /is not empty/);
});

for (const [fault, flags, expected] of [
  [
    'crash',
    ['--nodes', '1'],
    /two games by "crashed".* ended before its bestmove\n {2}\| last .\[31mwords/,
  ],
  ['late', ['--ms', '1'], /two games by "timeout".* was late/],
  ['illegal', ['--nodes', '1'], /two games by "illegal".* played "z9", which is illegal/],
  ['endless', ['--nodes', '1'], /two games by "garbled".* a line of over/],
]) {
  test(`an engine's fault is reported as what it is: ${fault}`, async (t) => {
    const output = await scratchFolder(t);
    const run = await runLudus(t, [
      'arena',
      'morris',
      faulty(fault),
      '1',
      '--pairs',
      '1',
      '-o',
      output,
      ...flags,
    ]);
    assertDone(run, /0 won, 0 drawn, 2 lost/, expected);
    assert.ok(!run.stdout.includes('\x1b'));
    assertDone(await runLudus(t, ['verify', join(output, '0001.ludus')]));
  });
}

test('a flood on standard error blocks nothing, and a missing engine is named', async (t) => {
  const run = await runLudus(t, [
    'arena',
    'rota',
    faulty('noisy'),
    '5',
    '--pairs',
    '1',
    '--nodes',
    '1',
  ]);
  assertDone(run, /2 games/);
  assert.doesNotMatch(run.stdout, /Lost/);
  const missing = await runLudus(t, ['arena', 'rota', './nothing', '1']);
  assert.equal(missing.code, 1);
  assert.match(missing.stderr, /nothing ended before its ugiok\n.*not found/);
});

test('an interrupted arena keeps its finished games, and leaves no engine', async (t) => {
  const output = await scratchFolder(t);
  const arena = await startLudus(t, [
    'arena',
    'rota',
    faulty('hang'),
    '5',
    '--nodes',
    '1',
    '-o',
    output,
  ]);
  await poll(() => existsSync(join(output, '0002.ludus')), 'two games');
  arena.signal('SIGINT');
  const { code, stdout } = await arena.exit();
  assert.equal(code, 130);
  assert.match(stdout, /The records of two games/);
  await poll(() => isGone(/hang (\d+)/.exec(stdout)[1]), 'the engine to end');
});

test("an engine's own lines can be shown, and it does not outlive an arena that is killed", async (t) => {
  const flags = ['--nodes', '1', '--show-output', '-o', await scratchFolder(t)];
  const arena = await startLudus(t, ['arena', 'rota', faulty('spin'), '1', ...flags]);
  await arena.output(/ {2}\| spinning as \d+\n/, 'stderr');
  arena.signal('SIGKILL');
  await poll(() => isGone(/spinning as (\d+)/.exec(arena.stderr)[1]), 'the engine to end');
});

test('an engine that is always late is withdrawn, and dice differ from run to run', async (t) => {
  const play = (...args) => runLudus(t, ['arena', 'ur:1', ...args]);
  const late = await play(faulty('late'), '1', '--pairs', '50', '--ms', '1');
  assertDone(late, /100 lost/, /five games by "timeout"/, /95 games by "withdrawn"/);
  const other = await play(SCRIPT, '1', '--pairs', '1');
  const [first, second] = [late, other].map(({ stdout }) => /seed was (\d+)/.exec(stdout)[1]);
  assert.notEqual(first, second);
});

async function botAccount(t, server) {
  const user = await person(t, server);
  assertRefused(await user.run('bot', '--engine', PYTHON), /needs a bot's account/);
  assertDone(await user.pipe(lines(PASSWORD, PASSWORD), 'register', 'Automaton'));
  assertDone(await user.run('become-bot'));
  return async (...args) => {
    const bot = await user.start('bot', ...args);
    await bot.output(/takes challenges/);
    return bot;
  };
}

/** Plays on until the bot has had a turn since this call. */
async function exchangeTurns(client, match) {
  const isOwn = ({ players, turn }) => players[turn]?.id === client.player.id;
  let state = await client.state(match, isOwn);
  const { seq } = state;
  while (isOwn(state)) {
    await client.ok('move', { match, seq: state.seq, step: state.legal[0] });
    const before = state.seq;
    state = await client.state(match, (next) => next.seq > before);
  }
  await client.state(match, (next) => next.seq > seq && isOwn(next));
}

test('ludus bot takes challenges, plays several at once, and outlasts a restart', async (t) => {
  const server = await startServer(t, UNLIMITED);
  const start = await botAccount(t, server);
  const bot = await start('--engine', PYTHON, '--at-once', '2', '--rules', 'morris,ur');
  let livia = await registered(t, server, 'Livia');
  const challenge = async (rules) =>
    (await livia.ok('create', { rules, opponent: 'Automaton' })).match;
  const isDeclined = async (rules) => livia.state(await challenge(rules), ({ result }) => result);
  await isDeclined('rota');
  const matches = [await challenge('morris'), await challenge('ur')];
  for (const match of matches) await exchangeTurns(livia, match);
  await isDeclined('ur');

  await server.restart();
  livia = await greet(t, server, { token: livia.token });
  for (const match of matches) {
    await livia.ok('watch', { match });
    await exchangeTurns(livia, match);
    await livia.ok('resign', { match });
  }
  await bot.output(/morris, Automaton won \(resigned\)\n.*ur, Automaton won/);
});

test('it plays in a club or a tournament only if the host admits bots', async (t) => {
  const server = await startServer(t, UNLIMITED);
  const start = await botAccount(t, server);
  const host = await registered(t, server, 'Magistra');
  const { club } = await host.ok('open_club', { name: 'Schola' });
  const bot = await start('--engine', SCRIPT, club);
  await bot.output(/has not admitted bots/);
  await host.refused('not_allowed', 'start_round', { club, rules: 'rota' });
  await host.ok('set_club', { club, bots: true });
  await server.restart();
  await bot.output(/Reconnected/, 'stderr');
  const again = await greet(t, server, { token: host.token });
  await poll(
    async () => (await again.ask('start_round', { club, rules: 'ur:1', bot: 1 })).type === 'ok',
    'a round',
  );
  await bot.output(/ur:1, .* won/);
  await bot.kill();

  const terms = { system: 'arena', rules: 'morris', clock: { initial_ms: 300_000 }, minutes: 30 };
  const announce = async (bots) =>
    (await again.ok('announce', { name: 'Ludi', starts_at: Date.now(), bots, ...terms })).club;
  await assert.rejects(
    start('--engine', SCRIPT, await announce(false)),
    /may not play in a tournament/,
  );
  const open = await announce(true);
  const entrant = await start('--engine', faulty('illegal'), open);
  await again.ok('watch_club', { club: open });
  await again.ok('set_entry', { club: open, entry: 'in' });
  let matches;
  await poll(async () => ({ matches } = await again.ok('matches')).matches.length > 0, 'a pairing');
  const [{ match }] = matches;
  await again.ok('watch', { match });
  const { players, seq, legal } = await again.state(match);
  if (players.white.id === again.player.id) await again.ok('move', { match, seq, step: legal[0] });
  await entrant.output(/which is illegal/, 'stderr');
  await again.state(match, ({ result }) => result);
});

test('a deserted match makes way, and a club that closed meanwhile does not end the bot', async (t) => {
  const server = await startServer(t, UNLIMITED);
  const start = await botAccount(t, server);
  const [livia, marcus] = [await greet(t, server), await greet(t, server)];
  const { club } = await livia.ok('open_club', { name: 'Schola' });
  const bot = await start('--engine', SCRIPT, '--at-once', '1', club);
  const terms = { rules: 'morris', opponent: 'Automaton', side: 'white' };
  const slow = await livia.ok('create', { ...terms, clock: { days: 1 } });
  await livia.state(slow.match, ({ result }) => result);
  const deserted = await marcus.ok('create', terms);
  await marcus.state(deserted.match, ({ status }) => status === 'playing');
  await marcus.ok('unwatch', { match: deserted.match });
  const { match } = await livia.ok('create', terms);
  await exchangeTurns(livia, match);

  bot.signal('SIGSTOP');
  await server.restart();
  const again = await greet(t, server, { token: livia.token });
  await again.ok('close_club', { club });
  bot.signal('SIGCONT');
  await bot.output(/cannot return to its club/);
  await again.ok('watch', { match });
  await exchangeTurns(again, match);
});
