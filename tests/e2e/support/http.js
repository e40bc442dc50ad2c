// Plain HTTP, a connection for each request, with no header that a test did not ask for.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { assertValid } from './schema.js';
import { inTime } from './scope.js';

/**
 * Gives `{status, headers, text, json}`. A `body` that is not a string is sent as JSON. Other options
 * are those of Node's `request`, such as `localAddress`.
 */
export async function http({ url }, path, { body, method, headers, ...options } = {}) {
  const isJson = typeof body === 'object';
  const sent = request(url + path, {
    agent: false,
    ...options,
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    headers: { ...(isJson && { 'Content-Type': 'application/json' }), ...headers },
  });
  sent.end(isJson ? JSON.stringify(body) : body);
  const answered = Promise.race([once(sent, 'response'), once(sent, 'upgrade')]);
  const [response, upgraded] = await inTime(answered, `an answer to ${path}`);
  // A server that refuses a large body may close before it has all been sent.
  sent.on('error', () => {});
  upgraded?.destroy();
  const text = upgraded ? '' : (await buffer(response)).toString();
  const isPlain = !response.headers['content-encoding'];
  const hasJson =
    text && isPlain && response.headers['content-type']?.startsWith('application/json');
  const json = hasJson ? JSON.parse(text) : undefined;
  return { status: response.statusCode, headers: response.headers, text, json };
}

/** The body of a 200 answer, which must fit this definition of the schema. */
export async function getJson(server, path, definition, options) {
  const { status, json, text } = await http(server, path, options);
  assert.equal(status, 200, `${path}: ${text}`);
  assertValid(definition, json);
  return json;
}

export const report = (server, match) => getJson(server, `/api/matches/${match}`, 'MatchReport');

/** The headers of a WebSocket upgrade. */
export const UPGRADE = {
  Connection: 'Upgrade',
  Upgrade: 'websocket',
  'Sec-WebSocket-Version': '13',
  'Sec-WebSocket-Key': 'AAAAAAAAAAAAAAAAAAAAAA==',
};
