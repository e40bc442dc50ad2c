// Holds real traffic to protocol/schema.json.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { ROOT } from './program.js';

export const schema = JSON.parse(readFileSync(join(ROOT, 'protocol/schema.json'), 'utf8'));

/** A copy in which objects have no other fields than those named, so that none goes unlisted. */
export function strict(node) {
  if (Array.isArray(node)) return node.map(strict);
  if (node === null || typeof node !== 'object') return node;
  const copy = Object.fromEntries(Object.entries(node).map(([key, part]) => [key, strict(part)]));
  if (node.type === 'object' && node.properties) copy.additionalProperties ??= false;
  return copy;
}

const ajv = new Ajv().addSchema(strict(schema), 'schema.json');

/** Fails unless `value` fits the definition of that name, and has no field beyond it. */
export function assertValid(definition, value) {
  const validate = ajv.getSchema(`schema.json#/definitions/${definition}`);
  assert.ok(validate, `the schema has no ${definition}`);
  if (validate(value)) return;
  const faults = validate.errors.map(
    (error) => `${error.instancePath} ${error.message} ${JSON.stringify(error.params)}`,
  );
  assert.fail(`not a valid ${definition}: ${faults.join('; ')}\n${JSON.stringify(value)}`);
}

function definitionsByType(union) {
  const names = schema.definitions[union].oneOf.map(({ $ref }) => $ref.split('/').pop());
  return new Map(names.map((name) => [schema.definitions[name].properties.type.const, name]));
}

/** Each maps a `type` on the wire to the name of its definition. */
export const REQUESTS = definitionsByType('Request');
export const MESSAGES = definitionsByType('ServerMessage');

export const assertRequest = (request) => assertValid(REQUESTS.get(request.type), request);

/** Only a program can cause these, so they are in English alone. */
const FOR_PROGRAMS = ['bad_request'];

export function assertMessage(message) {
  assertValid(MESSAGES.get(message.type), message);
  if (message.type !== 'error' || FOR_PROGRAMS.includes(message.code)) return;
  const last = message.reasons?.at(-1);
  assert.ok(last && !last.values.cause, `languages/en/refusals.json lacks: ${message.message}`);
}
