// One real Chromium for each test file, and a visitor with a profile of their own for each call.

import assert from 'node:assert/strict';
import { after } from 'node:test';
import { cleanup, PATIENCE_MS } from '../support/scope.js';
import { launchChromium } from './chromium.js';

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
export const LARGER_PHONE = { ...PHONE, viewport: { width: 390, height: 720 } };

/** Leads to the loopback address, but browsers do not trust it as they trust `localhost`. */
const PLAIN_HOST = 'classroom.test';
/** Chromium itself logs each request that fails, such as those to a stopped server. */
const FAILED_REQUEST = /^(Failed to load resource|WebSocket connection to)/;

let launched;

function browser() {
  launched ??= launchChromium();
  return launched;
}

after(async () => (await launched)?.close());

/** A server's address as browsers use it here: plain HTTP, as on a classroom's network. */
export function addressOf({ url }) {
  return url.replace('127.0.0.1', PLAIN_HOST);
}

/**
 * A page in a new profile, with Playwright's context options. The test fails on an exception, an
 * error in the console, or a request to another than the `hosts`. With `failures`, requests may fail. Errors that match `excused` pass too. `as` is
 * a raw client whose identity the visitor has.
 */
export async function newVisitor(
  t,
  { failures = false, excused, as, hosts = [PLAIN_HOST], ...options } = {},
) {
  const usual = { viewport: { width: 1100, height: 720 }, reducedMotion: 'reduce' };
  const context = await (await browser()).newContext({ ...usual, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  context.on('weberror', (fault) => faults.push(fault.error().stack));
  context.on('request', (request) => {
    if (!hosts.includes(new URL(request.url()).hostname)) faults.push(`loaded ${request.url()}`);
  });
  context.on('console', (message) => {
    const expected =
      (failures && FAILED_REQUEST.test(message.text())) || excused?.test(message.text());
    if (message.type() === 'error' && !expected) {
      faults.push(`${message.text()} at ${message.location().url}`);
    }
  });
  if (as) {
    const keep = (token) =>
      location.host && (localStorage['ludus:1:/:token'] ??= JSON.stringify(token));
    await context.addInitScript(keep, as.token);
  }
  cleanup(t, async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context.newPage();
}

/** A new visitor who has opened `path`. */
export async function visit(t, server, path = '/', options = {}) {
  const page = await newVisitor(t, options);
  await page.goto(addressOf(server) + path);
  return page;
}

/** A browser at one seat of a duel of raw clients. */
export function sitAt(t, duel, side, options = {}) {
  return visit(t, duel.server, `/m/${duel.match}`, { as: duel[side], ...options });
}
