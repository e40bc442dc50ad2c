import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ratedMatch, registered } from './support/accounts.js';
import { admin, bearer } from './support/community.js';
import { breakStorage } from './support/faults.js';
import { http, UPGRADE } from './support/http.js';
import { ROOT } from './support/program.js';
import { slowGame } from './support/queues.js';
import { assertValid } from './support/schema.js';
import { startServer } from './support/server.js';
import { ROTA_WIN, startMatch } from './support/duel.js';
import { test } from './support/test.js';

const openapi = JSON.parse(readFileSync(join(ROOT, 'protocol/openapi.json'), 'utf8'));

const operations = Object.entries(openapi.paths).flatMap(([route, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    name: `${method.toUpperCase()} ${route}`,
    method: method.toUpperCase(),
    pattern: new RegExp(`^${route.replace(/\{\w+\}/g, '[^/]+')}$`),
    route,
    ...operation,
  })),
);

const tooLong = { headers: { Cookie: 'x'.repeat(9000) } };

function assertFits(schema, value) {
  if (schema.$ref) assertValid(schema.$ref.replace('schema.json#/definitions/', ''), value);
  else assert.equal(typeof value, schema.type);
}

/** Makes requests, holds each answer to the file, and notes which of its responses were seen. */
class Auditor {
  seen = new Set();

  constructor(server) {
    this.server = server;
  }

  async call(path, options = {}) {
    const answer = await http(this.server, path, options);
    const { pathname, searchParams } = new URL(path, this.server.url);
    const method = options.body === undefined ? 'GET' : 'POST';
    const operation = operations.find((one) => one.method === method && one.pattern.test(pathname));
    const status = answer.status in operation.responses ? answer.status : 'default';
    const response = operation.responses[status];
    assert.ok(response, `${operation.name} gave the unlisted status ${answer.status}`);
    this.seen.add(`${operation.name} ${status}`);

    for (const name of searchParams.keys()) {
      assert.ok(
        operation.parameters.some((one) => one.name === name && one.in === 'query'),
        name,
      );
    }
    if (answer.status === 200 && options.body) {
      const type = options.headers?.['Content-Type'] ?? 'application/json';
      assertFits(operation.requestBody.content[type].schema, options.body);
    }
    if (response.content) {
      const [type] = answer.headers['content-type'].split(';');
      assert.ok(response.content[type], `${operation.name} gave the unlisted type ${type}`);
      assertFits(response.content[type].schema, answer.json ?? answer.text);
    }
    return answer;
  }

  async expect(status, path, options) {
    const answer = await this.call(path, options);
    assert.equal(answer.status, status, `${path}: ${answer.text}`);
    return answer;
  }
}

async function auditPlainRoutes(audit) {
  const paths = ['/', '/healthz', '/metrics', '/api/games', '/api/games/ur:3', '/api/schema.json'];
  for (const path of [...paths, '/api/lobby?page=0']) await audit.expect(200, path);
  assert.deepEqual((await audit.expect(200, '/api/openapi.json')).json, openapi);
  await audit.expect(404, '/api/games/chess');
  await audit.expect(200, '/api/games/aseb:3/family');
  await audit.expect(404, '/api/games/chess/family');
  await audit.expect(400, '/api/lobby?page=first');
  await audit.expect(101, '/ws', { headers: UPGRADE });
  await audit.expect(403, '/ws', { headers: { ...UPGRADE, Origin: 'https://other.example' } });
  await audit.expect(426, '/ws');
}

async function auditExercises(audit) {
  await audit.expect(200, '/api/lessons');
  const { rules, id } = (await audit.expect(200, '/api/puzzles')).json.daily;
  await audit.expect(200, `/api/puzzles/${rules}?page=0`);
  await audit.expect(400, `/api/puzzles/${rules}?page=-1`);
  await audit.expect(404, '/api/puzzles/chess');
  for (const [path, body] of [
    ['/api/lessons/attempts', { rules: 'rota', step: 'block-a-line' }],
    [`/api/puzzles/${rules}/attempts`, { puzzle: id }],
  ]) {
    await audit.expect(200, path, { body });
    await audit.expect(400, path, { body: { ...body, moves: ['z9'] } });
    await audit.expect(404, path, { body: { ...body, step: 'none', puzzle: 'none' } });
  }
}

async function auditMatchRoutes(audit, { match, white, black }) {
  await audit.expect(200, `/m/${match}`);
  await audit.expect(200, '/c/schola');
  for (const suffix of ['', '/record']) {
    await audit.expect(200, `/api/matches/${match}${suffix}`);
    await audit.expect(404, `/api/matches/nosuchmatch1${suffix}`);
  }
  for (const list of ['matches', 'export']) {
    const past = `/api/players/${white.player.id}/${list}`;
    await audit.expect(200, past, { headers: { Authorization: `Bearer ${white.token}` } });
    await audit.expect(403, past, { headers: { Authorization: `Bearer ${black.token}` } });
    await audit.expect(400, `${past}?before=-1`);
    await audit.expect(431, past, tooLong);
    await audit.expect(404, `/api/players/nobody/${list}`);
  }
}

async function auditAccountRoutes(t, audit) {
  const { server } = audit;
  const players = [await registered(t, server, 'Julia'), await registered(t, server, 'Gaius')];
  const duel = await ratedMatch(t, server, ...players, { rules: 'morris' });
  const steps = ['a1', 'a4', 'g7', 'g4', 'b2', 'd5'];
  await duel.play(...steps);
  await audit.expect(403, '/api/analysis', { body: { rules: 'morris', steps } });
  await audit.expect(403, '/api/review', {
    body: { rules: 'morris', steps: [...steps, 'd1', 'd2', 'd3'] },
  });
  await duel.ok('white', 'resign');
  for (const path of [
    'players/Julia',
    'players/Julia/ratings?rules=morris',
    'leaderboards/morris',
  ]) {
    await audit.expect(200, `/api/${path}`);
    await audit.expect(404, `/api/${path.replace(/Julia|morris/, 'Nemo')}`);
    await audit.expect(431, `/api/${path}`, tooLong);
  }
  await audit.expect(400, '/api/players/Julia/ratings?rules=chess');
}

async function auditClubRoutes(t, audit, { white, black }) {
  const { club } = await white.ok('open_club', { name: 'Schola' });
  for (const file of ['results', 'results.csv', 'games']) {
    const path = `/api/clubs/${club}/${file}`;
    await audit.expect(200, `${path}?season=1`, bearer(white));
    await audit.expect(400, `${path}?season=last`, bearer(white));
    await audit.expect(403, path, bearer(black));
    await audit.expect(403, path);
    await audit.expect(404, `${path}?season=2`, bearer(white));
    await audit.expect(431, path, tooLong);
  }
  const organiser = await registered(t, audit.server, 'Editor');
  const terms = { system: 'swiss', rules: 'ur', clock: { initial_ms: 60_000 }, rounds: 3 };
  const open = await organiser.ok('announce', { name: 'Open', starts_at: 0, ...terms });
  for (const path of ['/api/tournaments', `/api/tournaments/${open.club}`]) {
    await audit.expect(200, path);
    await audit.expect(431, path, tooLong);
  }
  await audit.expect(404, `/api/tournaments/${club}`);
}

async function auditSiteRoutes(audit, { white }) {
  for (const path of ['/g/ur', '/p/ur~a', '/manifest.webmanifest', '/api/site'])
    await audit.expect(200, path);
  for (const path of ['/icons/192.png', '/api/games/ur/picture', '/api/showcase']) {
    await audit.expect(200, path);
    await audit.expect(431, path, tooLong);
  }
  await audit.expect(404, '/icons/1.png');
  await audit.expect(404, '/api/games/chess/picture');
  await audit.expect(400, '/api/games/ur/picture?from=nothing');
  await audit.expect(400, '/api/device/keep', { body: '' });
  await audit.expect(204, '/api/device/keep', { body: '', ...bearer(white) });
  await audit.expect(200, '/api/device/recall', { body: '' });
}

async function auditModeration(t, audit) {
  const moderator = bearer(await registered(t, audit.server, 'Cato'));
  await admin(audit.server, 'appoint', 'Cato');
  const list = '/api/moderation/players';
  await audit.expect(200, `${list}?search=a&page=0`, moderator);
  await audit.expect(400, `${list}?page=x`, moderator);
  await audit.expect(403, list);
  await audit.expect(404, `${list}s`, moderator);
  await audit.expect(431, list, tooLong);
  const order = (status, subject, as = moderator) =>
    audit.expect(status, '/api/moderation', { body: { measure: 'unban', subject }, ...as });
  await order(200, 'Julia');
  await order(400, '');
  await order(403, 'Julia', {});
  await order(404, 'Nemo');
  await order(409, 'Cato');
  await order(431, 'Julia', tooLong);
}

/** Overfills a queue. The requests that are left waiting end with the server. */
function firstRefusal(count, call) {
  const refused = async (_, number) => assert.equal((await call(number)).status, 429);
  return Promise.any(Array.from({ length: count }, refused));
}

async function auditQueries(audit, { match }) {
  const { text } = await audit.expect(200, `/api/matches/${match}/record`);
  await audit.expect(200, '/api/positions', {
    body: text,
    headers: { 'Content-Type': 'text/plain' },
  });
  await audit.expect(413, '/api/positions', { body: '', headers: { 'Content-Length': 2 ** 21 } });
  await audit.expect(200, '/api/positions?rules=rota&game=1&since=1', {
    body: 'c 2',
    headers: { 'Content-Type': 'application/octet-stream' },
  });
  const tree = { nodes: [{ step: 'c', comment: 'The centre' }] };
  await audit.expect(200, '/api/records', { body: { rules: 'rota', tree } });
  await audit.expect(400, '/api/records', { body: { rules: 'ur', tree } });
  await audit.expect(413, '/api/records', { body: '', headers: { 'Content-Length': 2 ** 21 } });
  const wrong = ['{', '['.repeat(100_000), {}, { rules: 'chess' }, { rules: 'rota', steps: ['z'] }];
  for (const path of ['/api/positions', '/api/analysis', '/api/review']) {
    await audit.expect(200, path, { body: { rules: 'rota', steps: ['c'] } });
    for (const body of wrong) await audit.expect(400, path, { body });
    await audit.expect(431, path, { body: {}, headers: { Cookie: 'x'.repeat(9000) } });
  }
  await audit.expect(400, '/api/analysis', { body: { rules: 'rota', steps: ROTA_WIN } });
  await audit.expect(400, '/api/analysis', { body: { rules: 'rota', ms: 2001 } });
  const analyse = () => audit.call('/api/analysis', { body: { rules: 'morris', ms: 2000 } });
  await firstRefusal(400, analyse);
}

async function auditReviews(audit, { match, white }) {
  const open = await white.ok('create', { rules: 'rota' });
  await audit.expect(409, '/api/review', { body: { match: open.match } });
  await audit.expect(404, '/api/review', { body: { match: 'nosuchmatch1' } });
  await audit.expect(200, '/api/review', { body: { match } });
  await firstRefusal(200, (number) => audit.call('/api/review', { body: slowGame(number) }));
}

async function auditStorageFault(audit, { match, white }) {
  breakStorage(audit.server);
  await white.refused('unavailable', 'create', { rules: 'rota' });
  const paths = ['/healthz', '/api/lobby', `/api/matches/${match}`, `/api/matches/${match}/record`];
  for (const path of paths) await audit.expect(503, path);
  await audit.server.kill();
}

test('every route gives every status that openapi.json lists, with a valid body', async (t) => {
  const server = await startServer(t);
  const duel = await startMatch(t, server, { rules: 'ur', clock: { days: 1 } });
  await duel.play('roll');
  await duel.ok('black', 'resign');
  const audit = new Auditor(server);
  await auditPlainRoutes(audit);
  await auditExercises(audit);
  await auditMatchRoutes(audit, duel);
  await auditAccountRoutes(t, audit);
  await auditClubRoutes(t, audit, duel);
  await auditSiteRoutes(audit, duel);
  await auditModeration(t, audit);
  await auditQueries(audit, duel);
  await auditReviews(audit, duel);
  await auditStorageFault(audit, duel);

  const listed = operations.flatMap(({ name, responses }) =>
    Object.keys(responses).map((status) => `${name} ${status}`),
  );
  assert.deepEqual([...audit.seen].sort(), listed.sort());
});

test('any other path gives 404, and any other method 405', async (t) => {
  const server = await startServer(t);
  async function assertError(status, path, method) {
    const answer = await http(server, path, { method });
    assert.equal(answer.status, status, `${method} ${path}`);
    assertValid('ErrorMessage', answer.json);
  }
  for (const path of ['/api', '/api/matches/', '/api/matches/a/b', '/m/a/b', '/ludus.db']) {
    await assertError(404, path, 'GET');
  }
  for (const { route } of operations)
    await assertError(405, route.replace(/\{\w+\}/, 'x'), 'DELETE');
});
