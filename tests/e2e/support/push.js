// A push service on loopback, and a device that reads what it is sent, with Node's cryptography.

import assert from 'node:assert/strict';
import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  verify,
} from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { assertValid } from './schema.js';
import { Changes, cleanup } from './scope.js';

const fromText = (text) => Buffer.from(text, 'base64url');

/** `answer` may be replaced: it gets the response to each post. */
export async function startPushService(t) {
  const changes = new Changes();
  const service = {
    posts: [],
    answer: (response) => response.writeHead(201).end(),
    post: (index) => changes.until(() => service.posts[index], `push ${index}`),
  };
  const server = createServer(async (request, response) => {
    service.posts.push({
      path: request.url,
      headers: request.headers,
      body: await buffer(request),
      at: performance.now(),
    });
    service.answer(response);
    changes.notify();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  cleanup(t, () => server.close().closeAllConnections());
  service.origin = `http://127.0.0.1:${server.address().port}`;
  service.flags = ['--push-service', service.origin];
  return service;
}

export class Device {
  #curve = createECDH('prime256v1');
  #auth = randomBytes(16);

  constructor(service, name = 'phone') {
    this.subscription = {
      endpoint: `${service.origin}/${name}`,
      p256dh: this.#curve.generateKeys('base64url'),
      auth: this.#auth.toString('base64url'),
    };
  }

  read({ body }) {
    const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const derive = (...given) => Buffer.from(hkdfSync('sha256', ...given));
    const info = Buffer.concat([
      Buffer.from('WebPush: info\0'),
      this.#curve.getPublicKey(),
      sender,
    ]);
    const secret = derive(this.#curve.computeSecret(sender), this.#auth, info, 32);
    const cipher = createDecipheriv(
      'aes-128-gcm',
      derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
      derive(secret, salt, 'Content-Encoding: nonce\0', 12),
    ).setAuthTag(sealed.subarray(-16));
    const plain = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
    assert.equal(plain.at(-1), 2);
    const payload = JSON.parse(plain.subarray(0, -1));
    assertValid('PushPayload', payload);
    return payload;
  }
}

/** The claims of a post, which must be signed with this key. */
export function vapidClaims({ headers }, pushKey) {
  const [, signed, signature, named] = headers.authorization.match(/^vapid t=(.+)\.(.+), k=(.+)$/);
  const [x, y] = [1, 33].map((at) => fromText(pushKey).toString('base64url', at, at + 32));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  assert.equal(named, pushKey);
  assert.ok(
    verify('sha256', Buffer.from(signed), { key, dsaEncoding: 'ieee-p1363' }, fromText(signature)),
  );
  return JSON.parse(fromText(signed.split('.')[1]));
}
