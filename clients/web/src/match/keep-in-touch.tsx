// For those who play across days: the way to the next match, and two offers that are each made
// until they are turned down.

import type { JSX } from 'preact';
import { useCell } from '../app/cell.js';
import { useOneAtATime, useRedraw } from '../app/hooks.js';
import { useWaiting } from '../app/news.js';
import { pushState, turnPushOn } from '../app/push.js';
import { links } from '../app/routes.js';
import { player } from '../app/session.js';
import { RecentList } from '../app/storage.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import { Icon } from '../ui/icon.js';

const declined = new RecentList('declined');

export function NextMatch(): JSX.Element | null {
  const waiting = useWaiting().filter(({ kind }) => kind === 'turn' || kind === 'offer');
  const next = waiting[0]?.summary;
  if (!next) return null;
  return (
    <a class="button primary" href={links.match(next.match)}>
      {text.inbox.next({ count: waiting.length })}
      <Icon name="next" />
    </a>
  );
}

export function KeepInTouch(): JSX.Element | null {
  const redraw = useRedraw();
  const run = useOneAtATime();
  const apt = { push: useCell(pushState) === 'off', account: !useCell(player)?.account };
  const offer = (['push', 'account'] as const).find(
    (each) => apt[each] && !declined.items.includes(each),
  );
  if (!offer) return null;
  const decline = (): void => {
    declined.add(offer);
    redraw();
  };
  return (
    <p class="suggestion">
      <span>{offer === 'push' ? text.push.offer : text.inbox.accountOffer}</span>
      {offer === 'push' ? (
        <Button onClick={() => run(turnPushOn)}>{text.push.accept}</Button>
      ) : (
        <a class="button" href={links.you}>
          {text.account.register}
        </a>
      )}
      <Button look="quiet" icon="cross" label={text.news.dismiss} onClick={decline} />
    </p>
  );
}
