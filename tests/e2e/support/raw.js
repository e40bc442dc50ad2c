// A bare WebSocket client. It checks all that it receives against the schema, and mends nothing.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import WebSocket from 'ws';
import { assertMessage, assertRequest } from './schema.js';
import { Changes, cleanup, inTime } from './scope.js';

export class RawClient {
  /** Every message so far, in order. */
  received = [];
  /** Every request that got an `ok`. */
  accepted = [];
  /** The newest state of each match. */
  states = new Map();
  #answers = new Map();
  #taken = new WeakSet();
  #changes = new Changes();
  #nextId = 1;
  #closeCode;
  #fault;

  constructor(t, socket) {
    this.socket = socket;
    socket.on('message', (data) => this.#receive(data));
    // A close always follows.
    socket.on('error', () => {});
    socket.on('close', (code) => {
      this.#closeCode = code;
      this.#changes.notify();
    });
    cleanup(t, () => {
      socket.terminate();
      if (this.#fault) throw this.#fault;
    });
  }

  /** Says hello, and keeps the `welcome` with its `player` and `token`. */
  async hello(fields = {}) {
    await this.ok('hello', { protocol: 1, ...fields });
    this.welcome = await this.next('welcome');
    this.player = this.welcome.player;
    this.token = this.welcome.token;
    return this;
  }

  /** Sends an object as JSON, or a string as it is. */
  send(message) {
    this.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** Sends a request with a new id, and gives its `ok` or `error`. */
  async ask(type, fields = {}) {
    const request = { type, id: this.#nextId++, ...fields };
    this.send(request);
    const answer = await this.until(() => this.#answers.get(request.id), `an answer to ${type}`);
    if (answer.type === 'ok') {
      assertRequest(request);
      this.accepted.push(request);
    }
    return answer;
  }

  /** A request that must succeed. */
  async ok(type, fields) {
    const answer = await this.ask(type, fields);
    assert.equal(answer.type, 'ok', `${type}: ${answer.code}: ${answer.message}`);
    return answer;
  }

  /** A request that must be refused with `code`. */
  async refused(code, type, fields) {
    const answer = await this.ask(type, fields);
    assert.equal(answer.code, code, JSON.stringify({ type, fields, answer }));
    return answer;
  }

  /** The earliest message of this type that fits, and that no earlier call has given. */
  next(type, fits = () => true) {
    const take = () => {
      const found = this.all(type).find((message) => !this.#taken.has(message) && fits(message));
      if (found) this.#taken.add(found);
      return found;
    };
    return this.until(take, `${type} ${fits}`);
  }

  all(type) {
    return this.received.filter((message) => message.type === type);
  }

  /** Waits until the newest state of a match fits. */
  state(match, fits = () => true) {
    const find = () => {
      const state = this.states.get(match);
      return state && fits(state) && state;
    };
    return this.until(find, `a state ${fits}`);
  }

  /** Watches a match, and gives its state as of now. */
  async watch(match) {
    this.states.delete(match);
    await this.ok('watch', { match });
    return this.state(match);
  }

  /** Waits for the socket to close, and gives the code. */
  closed(ms) {
    return this.#changes.until(() => this.#closeCode, 'the socket to close', ms);
  }

  async close() {
    this.socket.close();
    await this.closed();
  }

  /** Waits for a truthy value, but fails at once on a close or an invalid message. */
  until(find, what, ms) {
    const check = () => {
      if (this.#fault) throw this.#fault;
      const found = find();
      if (!found && this.#closeCode) throw new SocketClosed(this.#closeCode, what);
      return found;
    };
    const describe = () => `${what}; the last message was ${JSON.stringify(this.received.at(-1))}`;
    return this.#changes.until(check, describe, ms);
  }

  #receive(data) {
    try {
      const message = JSON.parse(data.toString());
      assertMessage(message);
      this.received.push(message);
      if (message.type === 'state') this.#keepState(message);
      if (message.id !== undefined) this.#keepAnswer(message);
    } catch (error) {
      this.#fault ??= error;
    }
    this.#changes.notify();
  }

  #keepState(state) {
    const known = this.states.get(state.match);
    assert.ok(!known || known.rev <= state.rev, `rev fell from ${known?.rev} to ${state.rev}`);
    this.states.set(state.match, state);
  }

  #keepAnswer(answer) {
    assert.ok(!this.#answers.has(answer.id), `a second answer: ${JSON.stringify(answer)}`);
    this.#answers.set(answer.id, answer);
  }
}

export class SocketClosed extends Error {
  constructor(code, what) {
    super(`the socket closed with ${code} while waiting for ${what}`);
  }
}

/** Opens a socket to a server or a proxy, with the options of `ws`, and says nothing. */
export async function openSocket(t, { url }, options = {}) {
  const client = new RawClient(t, new WebSocket(`${url.replace('http', 'ws')}/ws`, options));
  await inTime(once(client.socket, 'open'), 'the socket to open');
  return client;
}

/** A client that has said hello: with a `name`, or with the `token` of another client. */
export async function greet(t, server, fields) {
  return (await openSocket(t, server)).hello(fields);
}

/** The same player as `client`, on a new socket. */
export const comeBack = (t, server, client) => greet(t, server, { token: client.token });
