import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Api, invitationLink, parseInvitation } from '@ludus/client';

const match = 'k3v9x2qa7dm4';

test('an invitation is read as people paste it', () => {
  const servers = {
    [`https://example.org/m/${match}`]: 'https://example.org',
    [`  http://127.0.0.1:8753/m/${match}/\r\n`]: 'http://127.0.0.1:8753',
    [`HTTPS://Example.org/games/ludus/m/${match}?from=chat#top`]: 'https://example.org/games/ludus',
    [`wss://example.org/m/m/${match}`]: 'https://example.org/m',
    [`localhost:8753/m/${match}`]: 'http://localhost:8753',
    [`http://[::1]:8753/m/${match}`]: 'http://[::1]:8753',
  };
  for (const [text, server] of Object.entries(servers)) {
    assert.deepEqual(parseInvitation(text), { match, server }, text);
  }
  assert.deepEqual(parseInvitation(` ${match} `), { match });
});

test('what is no invitation gives undefined', () => {
  const texts = ['', 'two words', 'https://example.org', 'https://example.org/m/', `/x/m/${match}`];
  texts.push(`ftp://example.org/m/${match}`, `https://example.org/m/${match}/more`, 'x'.repeat(65));
  for (const text of texts) assert.equal(parseInvitation(text), undefined, text);
});

test("a server's address may be that of its page or of its socket", () => {
  const addresses = {
    'https://example.org/ludus/': 'https://example.org/ludus',
    'wss://example.org/ludus/ws': 'https://example.org/ludus',
    'ws://127.0.0.1:8753': 'http://127.0.0.1:8753',
    'https://example.org/ws': 'https://example.org/ws',
    'wsl.example:8753': 'http://wsl.example:8753',
  };
  for (const [address, server] of Object.entries(addresses)) {
    assert.equal(new Api(address).server, server);
    assert.deepEqual(parseInvitation(invitationLink(address, match)), { match, server });
  }
  for (const address of ['', 'ftp://example.org', 'http://', 'not a host']) {
    assert.throws(() => new Api(address), { name: 'LudusError', code: 'bad_url' });
  }
});
