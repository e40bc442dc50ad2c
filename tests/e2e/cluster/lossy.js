// Stands between a node and NATS, and loses the messages that a test picks.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { cleanup } from '../support/scope.js';

/** Passes on whole commands of the NATS protocol, but for those that `loses` takes. */
function filter(from, to, loses) {
  let unread = Buffer.alloc(0);
  from.on('error', () => {}).on('close', () => to.destroy());
  from.on('data', (bytes) => {
    unread = Buffer.concat([unread, bytes]);
    for (let end = unread.indexOf('\r\n'); end >= 0; end = unread.indexOf('\r\n')) {
      const payload = unread.toString('latin1', 0, end).match(/^(?:MSG|PUB) .* (\d+)$/);
      const length = end + 2 + (payload ? Number(payload[1]) + 2 : 0);
      if (unread.length < length) return;
      const command = unread.subarray(0, length);
      unread = unread.subarray(length);
      if (!payload || !loses(command)) to.write(command);
    }
  });
}

export async function startLossyLink(t, nats) {
  let doomed;
  const loses = (command) => {
    const lost = doomed !== undefined && command.includes(doomed);
    if (lost) doomed = undefined;
    return lost;
  };
  const relay = createServer((near) => {
    const far = connect(nats.port, '127.0.0.1');
    filter(near, far, loses);
    filter(far, near, loses);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  cleanup(t, () => relay.close());
  return {
    url: `nats://127.0.0.1:${relay.address().port}`,
    /** Loses the next message, in either direction, that holds this text. */
    loseNext: (text) => (doomed = text),
  };
}
