// A match with a free seat, as its host and as a visitor see it.

import type { Match, State } from '@ludus/client';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useCell } from '../app/cell.js';
import { attempt, notify } from '../app/notices.js';
import { go, links } from '../app/routes.js';
import { client, player, rename } from '../app/session.js';
import { text } from '../text.js';
import { Button, LineForm } from '../ui/controls.js';
import { Facts } from '../ui/facts.js';
import { QrCode } from '../ui/qr.js';

interface Props {
  match: Match;
  state: State;
  title: string;
}

export function Invitation(props: Props): JSX.Element {
  return props.match.sides.length > 0 ? <Host {...props} /> : <Visitor {...props} />;
}

/** Over plain HTTP there is no clipboard object, but the old command still copies a selection. */
async function copyField(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand('copy');
  }
}

function Host({ match, title }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const url = match.invitation;
  const copy = async (): Promise<void> => {
    const copied = field.current && (await copyField(field.current));
    notify(copied ? text.invite.copied : text.invite.copyYourself);
  };
  // Closing the share sheet rejects, and is no failure.
  const share = (): void => void navigator.share({ title, url }).catch(() => undefined);
  const cancel = (): void => attempt(match.abort().then(() => go(links.home)));
  const onlyHere = /^(localhost|127\..*|\[::1\])$/.test(new URL(url).hostname);
  return (
    <div class="invitation">
      <h2>{text.invite.heading}</h2>
      <p>{text.invite.how}</p>
      <div class="line-form">
        <input
          ref={field}
          readOnly
          value={url}
          aria-label={text.invite.link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button look="primary" onClick={() => void copy()}>
          {text.invite.copy}
        </Button>
      </div>
      <QrCode content={url} label={text.invite.code} />
      {onlyHere && <p class="aside">{text.invite.onlyHere}</p>}
      <div class="row">
        {'share' in navigator && <Button onClick={share}>{text.invite.share}</Button>}
        <Button look="quiet" icon="cross" onClick={cancel}>
          {text.invite.cancel}
        </Button>
      </div>
    </div>
  );
}

function Visitor({ match, state, title }: Props): JSX.Element {
  const name = useCell(player)?.name;
  const { white, black } = state.players;
  const join = async (chosen: string): Promise<void> => {
    if (chosen !== name) await rename(chosen);
    await client.join(match.id);
  };
  return (
    <div class="invitation">
      <h2>{text.invite.from((white ?? black)?.name ?? '')}</h2>
      <p>
        <Facts
          items={text.invite.terms(
            title,
            white ? 'black' : 'white',
            text.clock(state.time_control),
          )}
        />
      </p>
      <LineForm
        primary
        label={text.you.name}
        initial={name}
        action={text.invite.join}
        onSubmit={join}
      />
      <p class="aside">{text.invite.orWatch}</p>
    </div>
  );
}
