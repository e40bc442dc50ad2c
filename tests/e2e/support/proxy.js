// A loopback TCP proxy that breaks links the ways that networks do.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { cleanup } from './scope.js';

export class Proxy {
  /** While set, new connections are reset. */
  refusing = false;
  /** How many connections have come, those refused too. */
  attempts = 0;
  #links = new Set();
  #listener;

  constructor(targetPort) {
    this.#listener = createServer({ noDelay: true }, (client) => this.#link(client, targetPort));
  }

  get url() {
    return `http://127.0.0.1:${this.#listener.address().port}`;
  }

  async listen() {
    await once(this.#listener.listen(0, '127.0.0.1'), 'listening');
  }

  /** Closes the present links at both ends. */
  cut() {
    for (const link of this.#links) {
      link.client.destroy();
      link.server.destroy();
    }
    this.#links.clear();
  }

  /** The present links lose all that goes `up` to the server or `down` to the client. */
  drop(direction) {
    for (const link of this.#links) link.passes[direction] = false;
  }

  /** The present links fall silent: neither end hears anything, not even a close. */
  blackHole() {
    this.drop('up');
    this.drop('down');
  }

  close() {
    this.cut();
    this.#listener.close();
  }

  #link(client, port) {
    this.attempts += 1;
    if (this.refusing) {
      client.destroy();
      return;
    }
    const server = connect({ host: '127.0.0.1', port, noDelay: true });
    const passes = { up: true, down: true };
    this.#links.add({ client, server, passes });
    forward(client, server, () => passes.up);
    forward(server, client, () => passes.down);
  }
}

function forward(from, to, passes) {
  from.on('data', (bytes) => passes() && to.write(bytes));
  from.on('close', () => passes() && to.end());
  // A close always follows.
  from.on('error', () => {});
}

/** A proxy in front of `server`. Use it in the server's place: it has a `url` too. */
export async function startProxy(t, server) {
  const proxy = new Proxy(server.port);
  await proxy.listen();
  cleanup(t, () => proxy.close());
  return proxy;
}
