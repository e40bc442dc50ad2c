import { Duel, ROTA_WIN, seededPicker, startMatch } from '../support/duel.js';
import { greet } from '../support/raw.js';

/** Matches in every state, all of them Livia's but one invitation and one that is featured. */
export async function setScene(t, server) {
  const clock = { initial_ms: 600_000 };
  const livia = await greet(t, server, { name: 'Livia Drusilla Augusta' });
  const marcus = await greet(t, server, { name: 'W'.repeat(24) });
  for (const each of [livia, marcus]) {
    await each.ok('register', { name: each.player.name, password: 'alea iacta est' });
  }
  const play = async (rules, terms = { side: 'white' }) => {
    const { match } = await livia.ok('create', { rules, clock, ...terms });
    const { players } = await livia.state(match);
    await marcus.ok('join', { match });
    const seats = players.white?.id === livia.player.id ? [livia, marcus] : [marcus, livia];
    const duel = new Duel(t, server, match, ...seats);
    await duel.state(({ status }) => status === 'playing');
    await duel.playOn(
      seededPicker(4),
      ({ ply, turn, legal }) => ply >= 4 && turn === 'white' && legal[0] !== 'roll',
    );
    return duel;
  };
  const live = [await play('morris'), await play('latrunculi'), await play('scripta')];
  await live[2].ok('black', 'offer', { kind: 'draw' });
  await live[2].ok('black', 'chat', { text: 'Salve' });
  const over = await play('ur', { rated: true });
  await marcus.ok('resign', { match: over.match });
  await startMatch(t, server, { listed: true });
  const blundered = await startMatch(t, server);
  await blundered.play(...ROTA_WIN);
  await marcus.ok('seek', { rules: 'ur' });
  const hosted = await livia.ok('create', { rules: 'rota' });
  const open = await marcus.ok('create', { rules: 'rota', listed: true, clock });
  const { club } = await livia.ok('open_club', { name: 'W'.repeat(48) });
  await marcus.ok('watch_club', { club });
  await livia.ok('start_round', { club, rules: 'ur', clock });
  const theirs = await marcus.ok('open_club', { name: 'Taberna' });
  return { clubs: [club, theirs.club], livia, marcus, live, over, blundered, hosted, open };
}
