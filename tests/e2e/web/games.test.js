// Every game to its end by clicking, and the other ways to move a piece.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { http, report } from '../support/http.js';
import { ROOT } from '../support/program.js';
import { startServer, UNLIMITED } from '../support/server.js';
import { seededPicker, startMatch, Duel } from '../support/duel.js';
import { test } from '../support/test.js';
import { addressOf, newVisitor, PHONE, sitAt, visit } from './browser.js';
import * as screen from './screen.js';

const { begin, button, card, clickStep, dragStep, hears, place, press, reach, sees, showsSeq } =
  screen;

const CLICKED_STEPS = 3;

/** The steps of the shortest game of these rules that somebody wins, from the test vectors. */
function shortWin(rules) {
  const lines = ['games.jsonl', 'more-games.jsonl'].flatMap((file) =>
    readFileSync(join(ROOT, 'tests/data', file), 'utf8')
      .trim()
      .split('\n'),
  );
  const wins = lines
    .map((line) => JSON.parse(line))
    .filter((game) => game.rules === rules && game.winner);
  return wins.map(({ steps }) => steps.split(' ')).sort((a, b) => a.length - b.length)[0];
}

/** A game's `choose` picks each step, and its `worthClicking` spares the browsers the long middle. */
function scriptOf(rules) {
  if (!/^(ur|aseb|scripta)/.test(rules)) {
    const steps = shortWin(rules);
    return {
      choose: ({ ply }) => steps[ply],
      worthClicking: ({ ply }) => ply < 2 || ply >= steps.length - CLICKED_STEPS,
    };
  }
  const pick = seededPicker(3);
  const bearingOff = (legal) => legal.find((step) => step.endsWith('off'));
  const canWin = ({ legal, position, turn }) => {
    const { places, hand, hit } = position[turn];
    const left = Object.values(places).reduce((sum, count) => sum + count, hand + hit);
    return left === 1 && bearingOff(legal);
  };
  return {
    choose: ({ legal }) => bearingOff(legal) ?? pick(legal),
    worthClicking: (state) => state.ply < 6 || canWin(state),
  };
}

/** Tries out each die that is left, confirms the turn, and gives its last step. */
async function dragTurn(page, duel, choose) {
  const { rules, turn, legal } = await duel.state();
  const { steps } = await duel.ok(turn, 'history');
  for (let frame = { turn, legal }; frame.turn === turn;) {
    steps.push(choose(frame));
    await dragStep(page, steps.at(-1), turn);
    await screen.showsPly(page, steps.length);
    const body = { rules, steps, since: steps.length };
    [frame] = (await http(duel.server, '/api/positions', { body })).json.frames;
  }
  await press(page, 'Done');
  return steps.at(-1);
}

/** Two browsers play each of these games to its end, while a third watches. */
async function playEach(t, games) {
  const server = await startServer(t, UNLIMITED);
  const { white, black } = await startMatch(t, server);
  const pages = {
    white: await newVisitor(t, { as: white }),
    black: await newVisitor(t, { as: black, ...PHONE }),
    watcher: await newVisitor(t, { reducedMotion: 'no-preference' }),
  };
  for (const rules of games) {
    const { match } = await white.ok('create', { rules, side: 'white' });
    await black.ok('join', { match });
    const duel = new Duel(t, server, match, white, black);
    await duel.state(({ status }) => status === 'playing');
    const { choose, worthClicking } = scriptOf(rules);
    const show = (path) =>
      Promise.all(
        Object.values(pages).map((page) => screen.turnTo(page, addressOf(server) + path)),
      );
    await show(`/m/${match}`);
    await sees(pages.white, '1 watching');

    let state = await duel.state();
    while (!state.result) {
      if (!worthClicking(state)) {
        await show('/#/record');
        while (!worthClicking(state)) state = await duel.play(choose(state));
        await show(`/m/${match}`);
      }
      const { seq, turn } = state;
      const step = choose(state);
      await Promise.all([showsSeq(pages[turn], seq), showsSeq(pages.watcher, seq)]);
      let last = step;
      if (rules.startsWith('scripta') && step !== 'roll')
        last = await dragTurn(pages[turn], duel, choose);
      else await clickStep(pages[turn], step, turn);
      if (state.outlook?.repeating?.includes(step)) await press(pages[turn], 'Play it anyway');
      state = await duel.state((next) => next.seq > seq);
      if (step !== 'roll') assert.equal(state.last, last);
    }
    const { winner } = state.result;
    const verdict = `${state.players[winner].name} wins`;
    await sees(pages[winner], 'You win');
    await sees(pages[winner === 'white' ? 'black' : 'white'], verdict);
    await sees(pages.watcher, verdict);
    await hears(pages.watcher, verdict);
    const onBoard = Object.keys(state.position[winner].places).length;
    assert.equal(await pages.watcher.locator(`.spot[aria-label*=", ${winner} "]`).count(), onBoard);
  }
}

test('two browsers play each game without dice to its end, while a third watches', (t) =>
  playEach(t, ['rota', 'merils', 'morris', 'latrunculi:5x4:6']));

test('two browsers play each race to its end, while a third watches', (t) =>
  playEach(t, ['scripta', 'ur:1', 'ur-masters:1']));

test('so they do each other reconstruction without dice', (t) =>
  playEach(t, [
    'rota-rim',
    'latrunculi-piso:5x5:7',
    'latrunculi-schaedler:6x5:9',
    'latrunculi-kowalski',
  ]));

test('so they do each other race', (t) =>
  playEach(t, ['scripta-murray:2', 'ur-blitz:1', 'aseb:1']));

test('a whole match is played by keyboard alone, and each step is announced', async (t) => {
  const server = await startServer(t);
  const page = await visit(t, server);
  await reach(page, button(card(page, 'Rota'), 'Play'), 'Tab');
  await page.keyboard.press('Enter');
  await reach(page, button(card(page, 'Rota'), 'Two on this device'), 'Tab');
  await page.keyboard.press('Enter');
  await reach(page, place(page, '1'), 'Tab');
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await keys('ArrowDown', 'Enter');
  await hears(page, 'White placed a piece on c. Black to play.');
  await keys('ArrowRight', 'Space');
  await hears(page, 'Black placed a piece on 3.');
  for (const [index, step] of ['1', '7', '4', '6', '4-5'].entries()) {
    await showsSeq(page, index + 2);
    for (const name of step.split('-')) {
      await reach(page, place(page, name), 'n');
      await keys('Enter');
    }
  }
  await hears(page, 'White moved from 4 to 5. White wins. Three in a line.');
  assert.equal(await page.locator('.made-line').count(), 1);
  await reach(page, page.getByRole('slider'), 'Tab');
  await keys('Home', 'ArrowRight');
  await sees(page, 'Step 1 of 7');
});

test('dice are rolled by key, by a tap or by themselves, and a step can be typed', async (t) => {
  const server = await startServer(t);
  const duel = await startMatch(t, server, { rules: 'scripta' });
  const page = await sitAt(t, duel, 'white');
  await showsSeq(page, 0);
  await page.keyboard.press('r');
  const { position } = await duel.state(({ seq }) => seq === 1);
  await hears(page, `You rolled ${position.dice[0]}, ${position.dice[1]} and ${position.dice[2]}.`);
  await page.getByLabel('Type a step').fill(` 0 - ${position.dice[0]} `);
  await page.keyboard.press('Enter');
  assert.equal((await duel.state(({ seq }) => seq === 2)).last, `0-${position.dice[0]}`);

  const nextRoll = async (cause) => {
    const due = ({ turn, legal }) => turn === 'white' && legal[0] === 'roll';
    const { seq } = await duel.playOn(seededPicker(1), due);
    await cause(seq);
    assert.match((await duel.state((state) => state.seq > seq)).last, /^r\d{3}$/);
  };
  await nextRoll((seq) => showsSeq(page, seq).then(() => place(page, '12').click()));
  await nextRoll(() => page.getByLabel('Roll for me').check());
});

test('both players see a roll that cannot be played, and why', async (t) => {
  const server = await startServer(t, UNLIMITED);
  const passed = ({ recent }) => recent.at(-1)?.kind === 'passed';
  let duel, state;
  do {
    duel = await startMatch(t, server, { rules: 'ur' });
    state = await duel.playOn(seededPicker(5), passed);
  } while (state.result);
  const { side, dice, why } = state.recent.at(-1);
  const readers = { [side]: 'You', [state.turn]: state.players[side].name };
  for (const [reader, who] of Object.entries(readers)) {
    const page = await sitAt(t, duel, reader);
    await sees(page, `${who} could not play the ${dice[0]}: ${why}.`);
    await page.getByRole('img', { name: `Rolled ${dice[0]}` }).waitFor();
  }
});

test('pieces are dragged, targets are marked, and a refusal names the rule', async (t) => {
  const server = await startServer(t);
  const duel = await startMatch(t, server);
  await duel.play('1', 'c', '3', '2', '6', '7');
  const page = await sitAt(t, duel, 'white', { reducedMotion: 'no-preference' });
  await place(page, '3', { state: 'can move' }).click();
  await place(page, '4', { state: 'move here' }).waitFor();
  assert.equal(await page.locator('[aria-label$="move here"]').count(), 1);
  await place(page, 'c').click();
  await sees(page, 'c is taken by a black piece.');
  await dragStep(page, '3-5');
  const { message } = await duel.refused('illegal_move', 'white', 'move', { seq: 6, step: '3-5' });
  await sees(page, message.slice(1));
  await dragStep(page, '3-4');
  assert.equal((await duel.state(({ seq }) => seq === 7)).last, '3-4');

  await showsSeq(page, 7);
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...values) {
      window.animated = this.getAttribute('class');
      return animate.apply(this, values);
    };
  });
  await duel.play('2-3');
  await page.waitForFunction(() => window.animated === 'piece black');
});

/** Whether a move takes several dice, and ends where the mover has no stack to pick up instead. */
function isFarTap({ legal, position, turn }, move) {
  return !legal.includes(move) && !position[turn].places[move.split('-')[1]];
}

/** Plays Scripta until one combined move has two ways that hit differently. */
async function findFork(t, server) {
  const pick = seededPicker(11);
  for (;;) {
    const duel = await startMatch(t, server, { rules: 'scripta' });
    for (
      let state = await duel.state();
      !state.result;
      state = await duel.play(pick(state.legal))
    ) {
      if (state.position.dice.length < 2) continue;
      const { routes } = await duel.ok(state.turn, 'routes');
      const forks = ({ move }) => routes.filter((other) => other.move === move).length > 1;
      const route = routes.find(
        (each) => forks(each) && each.hits.length === 1 && isFarTap(state, each.move),
      );
      if (route) return { duel, state, route };
    }
  }
}

test('a combined move is one gesture, with a choice where its ways differ', async (t) => {
  const server = await startServer(t, UNLIMITED);
  const { duel, state, route } = await findFork(t, server);
  const page = await sitAt(t, duel, state.turn);
  const [from, to] = route.move.split('-');
  await place(page, from, { side: state.turn }).click();
  await place(page, to, { side: state.turn, state: 'several dice' }).click();
  await press(page.getByRole('dialog', { name: 'Which way?' }), `Hit on ${route.hits[0]}`);
  await hears(page, `You sent the piece on ${route.hits[0]} back to the start.`);
  const steps = [...(await report(server, duel.match)).steps, ...route.steps];
  const body = { rules: 'scripta', steps, since: steps.length };
  const [next] = (await http(server, '/api/positions', { body })).json.frames;
  if (next.turn === state.turn) {
    await page.getByLabel('Type a step').fill(next.legal[0]);
    await press(page, 'Play');
  } else await press(page, 'Done');
  await duel.state(({ seq }) => seq > state.seq);
  assert.deepEqual((await report(server, duel.match)).steps.slice(0, steps.length), steps);
});

test('a bot is one click away, and gives hints and takebacks', async (t) => {
  const server = await startServer(t);
  const page = await visit(t, server, '/', { reducedMotion: 'no-preference' });
  await page.getByLabel('Your side').selectOption('White');
  await page.getByLabel('Bot', { exact: true }).selectOption('1');
  await begin(page, 'Rota', 'Play a bot');
  await sees(page, 'Gentle');
  await press(page, 'Hint');
  const words = await page.locator('.story', { hasText: 'Hint' }).textContent();
  const [, step] = /^Hint: Place a piece on (\w)\.$/.exec(words);
  await hears(page, words);
  await page.locator('.hint').waitFor();
  await clickStep(page, step);
  await showsSeq(page, 2);
  assert.match(await page.title(), /^● Your turn · Rota/);
  await press(page, 'Take back');
  await sees(page, 'No steps yet.');
  await place(page, step, { state: 'empty' }).waitFor();
});
