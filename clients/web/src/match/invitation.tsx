// A match with a free seat, as its host and as a visitor see it.

import type { Match, State } from '@ludus/client';
import type { JSX } from 'preact';
import { useCell } from '../app/cell.js';
import { attempt } from '../app/notices.js';
import { go, links } from '../app/routes.js';
import { client, player, rename } from '../app/session.js';
import { text } from '../text/index.js';
import { Button, LineForm } from '../ui/controls.js';
import { Facts } from '../ui/facts.js';
import { SharedLink } from '../ui/shared-link.js';

interface Props {
  match: Match;
  state: State;
  title: string;
}

export function Invitation(props: Props): JSX.Element {
  return props.match.sides.length > 0 ? <Host {...props} /> : <Visitor {...props} />;
}

function Host({ match, state, title }: Props): JSX.Element {
  const exit = state.club ? links.club(state.club) : links.home;
  const cancel = (): void => attempt(match.abort().then(() => go(exit)));
  return (
    <div class="invitation">
      <h2>{text.invite.heading}</h2>
      <p>{state.club ? text.club.seatListed : text.invite.how}</p>
      <SharedLink url={match.invitation} label={text.invite.link} title={title}>
        <Button look="quiet" icon="cross" onClick={cancel}>
          {text.invite.cancel}
        </Button>
      </SharedLink>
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
