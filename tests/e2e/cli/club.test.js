import { greet } from '../support/raw.js';
import { startServer } from '../support/server.js';
import { test } from '../support/test.js';
import { assertDone, assertRefused, person } from './support.js';

test('a host runs a round from a terminal, and a member is led to the match and back', async (t) => {
  const server = await startServer(t);
  const host = await (
    await person(t, server)
  ).start('club', '--open', 'Schola', '--name', 'Magistra');
  const [, link, club] = await host.output(/^ {2}(http\S+\/c\/(\w+))\n/m);
  const member = await person(t, server);
  const livia = await member.start('club', link, '--name', 'Livia');
  const marcus = await greet(t, server, { name: 'Marcus' });
  await marcus.ok('watch_club', { club });
  await host.output(/1\. +Livia.*here\n +2\. +Marcus.*here/);

  host.type('round chess');
  await host.output(/rota/);
  host.type('Round ROTA 5+3');
  await livia.output(/Round 1 has begun[^]*Livia \(you\)/);
  const { pairings } = await marcus.next('club', ({ round }) => round === 1);
  await marcus.ok('resign', { match: pairings[0].match });
  for (const program of [livia, host])
    await program.output(/1\. +Livia +1 +1 won, 0 drawn, 0 lost/);
  assertDone(await member.run('club'), /Schola, hosted by Magistra/);

  host.type('remove livia');
  assertDone(await livia.exit(), /has removed you/);
  host.type('close');
  assertDone(await host.exit(), /The club has closed/);
  assertRefused(await member.run('club', link), /no such club/);
});
