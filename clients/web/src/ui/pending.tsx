import type { ComponentChildren, JSX } from 'preact';
import { explain } from '../app/notices.js';
import { IS_EXHIBIT, links } from '../app/routes.js';
import { text } from '../text/index.js';

interface PendingProps {
  error?: unknown;
  /** Other ways on, after a failure. */
  children?: ComponentChildren;
}

/** Stands in for a screen that is loading, or that could not load. */
export function Pending({ error, children }: PendingProps): JSX.Element {
  if (!error) {
    return (
      <p class="pending" role="status">
        <span class="spinner" />
        <span class="unseen">{text.loading}</span>
      </p>
    );
  }
  return (
    <div class="pending">
      <h1>{text.failed}</h1>
      <p>{explain(error)}</p>
      {!IS_EXHIBIT && (
        <a class="button primary" href={links.home}>
          {text.toGames}
        </a>
      )}
      {children}
    </div>
  );
}
