// The link's state and the page's notices, for the eye and for screen readers.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useCell } from '../app/cell.js';
import { useChange } from '../app/hooks.js';
import { announce, announcements, explain, notice } from '../app/notices.js';
import { linkStatus } from '../app/session.js';
import { text } from '../text/index.js';

export function LinkBanner(): JSX.Element | null {
  const status = useCell(linkStatus);
  // It stays up through each attempt, and not only between them.
  const [lost, setLost] = useState(status.state === 'offline');
  useChange(status.state, () => {
    if (status.state === 'online' && lost) announce(text.link.back);
    if (status.state !== 'connecting') setLost(status.state === 'offline');
  });
  if (status.state === 'closed') return <p class="banner lost">{explain(status.error)}</p>;
  if (!lost) return null;
  return (
    <p class="banner lost">
      <span class="spinner" />
      {text.link.lost}
    </p>
  );
}

export function NoticeBanner(): JSX.Element | null {
  const shown = useCell(notice);
  if (!shown) return null;
  return (
    <p key={shown.id} class="banner notice">
      {shown.text}
    </p>
  );
}

export function Announcements(): JSX.Element {
  return (
    <div class="unseen" role="log" aria-label={text.announcements}>
      {useCell(announcements).map((message) => (
        <p key={message.id}>{message.text}</p>
      ))}
    </div>
  );
}
