// The JS library as tests use it: quick to retry, and with its traffic held to the schema.

import { Client } from '@ludus/client';
import WebSocket from 'ws';
import { assertMessage } from './schema.js';
import { cleanup, inTime } from './scope.js';

export const QUICK_RETRY = { retryMs: 10, maxRetryMs: 100 };

/** Notices a dead link in a second or so. */
export const IMPATIENT = { ...QUICK_RETRY, pingMs: 200, timeoutMs: 1000 };

/** Sees a client's traffic, and can change or add to what it hears. */
class Tap {
  sent = [];
  heard = [];
  /** Gives the message that the client gets in this one's place, or undefined to lose it. */
  rewrite = (message) => message;
  socket;

  get Socket() {
    return tappedSocket(this);
  }

  inject(message) {
    this.socket.deliver(typeof message === 'string' ? message : JSON.stringify(message));
  }
}

function tappedSocket(tap) {
  return class extends WebSocket {
    constructor(url) {
      super(url);
      tap.socket = this;
    }

    send(text) {
      tap.sent.push(JSON.parse(text));
      super.send(text);
    }

    deliver(text) {
      return super.emit('message', Buffer.from(text), false);
    }

    emit(name, ...values) {
      if (name !== 'message') return super.emit(name, ...values);
      tap.heard.push(JSON.parse(values[0]));
      const message = tap.rewrite(JSON.parse(values[0]));
      return message === undefined || this.deliver(JSON.stringify(message));
    }
  };
}

/** A library client of a server or proxy, closed when the test ends. It has a `tap`. */
export async function connectClient(t, { url }, options = {}) {
  const tap = new Tap();
  const client = new Client(url, { timing: QUICK_RETRY, WebSocket: tap.Socket, ...options });
  cleanup(t, () => {
    client.close();
    tap.heard.forEach(assertMessage);
  });
  await inTime(client.ready(), 'a welcome');
  return Object.assign(client, { tap });
}

/** Livia, as white and by way of `route`, and Marcus at a new match, each with a `Match`. */
export async function startLibraryMatch(t, server, { route = server, timing, ...terms } = {}) {
  const livia = await connectClient(t, route, { name: 'Livia', timing: timing ?? QUICK_RETRY });
  const marcus = await connectClient(t, server, { name: 'Marcus' });
  const white = await livia.create({ rules: 'rota', side: 'white', ...terms });
  const black = await marcus.join(white.id);
  await white.until((state) => state.status === 'playing');
  return { livia, marcus, white, black };
}

/** Plays each step with whichever `Match` is to play, and waits until both have seen it. */
export async function playSteps({ white, black }, ...steps) {
  for (const step of steps) {
    const { seq } = await (white.isMyTurn ? white : black).move(step);
    await Promise.all([white, black].map((match) => match.until((state) => state.seq >= seq)));
  }
}

/** Plays one's own turns to the end, and gives the result. */
export async function playToEnd(match, pick) {
  while (await match.myTurn()) await match.move(pick(match.state.legal));
  return match.state.result;
}

/** The next event of this name that fits. */
export function nextEvent(emitter, name, fits = () => true) {
  let stop;
  const event = new Promise((resolve) => {
    stop = emitter.on(name, (value) => fits(value) && resolve(value));
  });
  return inTime(event, `${name} ${fits}`).finally(stop);
}

export const nextStatus = (client, state) =>
  nextEvent(client, 'status', (status) => status.state === state);

/** A list that gathers each event of this name. */
export function recordEvents(emitter, name) {
  const values = [];
  emitter.on(name, (value) => values.push(value));
  return values;
}
