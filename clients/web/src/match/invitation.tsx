// A match with a free seat, as its host and as a visitor see it.

import type { Match, State } from '@ludus/client';
import type { JSX } from 'preact';
import { NeedsAccount } from '../account/leaderboard.js';
import { NameQuestion } from '../account/name-question.js';
import { NamedEntry } from '../account/name.js';
import { useCell } from '../app/cell.js';
import { awaitedResults } from '../app/news.js';
import { attempt } from '../app/notices.js';
import { go, links } from '../app/routes.js';
import { client, player } from '../app/session.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import { Facts } from '../ui/facts.js';
import { SharedLink } from '../ui/shared-link.js';
import { termsOf } from './wording.js';

interface Props {
  match: Match;
  state: State;
  title: string;
}

export function Invitation(props: Props): JSX.Element {
  return props.match.sides.length > 0 ? <Host {...props} /> : <Visitor {...props} />;
}

function howOf({ club, invited }: State): string {
  if (invited) return text.challenges.sentHow;
  return club ? text.club.seatListed : text.invite.how;
}

function Host({ match, state, title }: Props): JSX.Element {
  const exit = state.club ? links.club(state.club) : links.home;
  const leave = (): void => {
    awaitedResults.remove((id) => id === match.id);
    go(exit);
  };
  const cancel = (): void => attempt(match.abort().then(leave));
  return (
    <div class="invitation">
      <h2>
        {state.invited ? text.challenges.sent({ name: state.invited.name }) : text.invite.heading}
      </h2>
      <p>{howOf(state)}</p>
      <NameQuestion />
      <SharedLink url={match.invitation} label={text.invite.link} title={title}>
        <Button look="quiet" icon="cross" onClick={cancel}>
          {text.invite.cancel}
        </Button>
      </SharedLink>
    </div>
  );
}

function Visitor({ match, state, title }: Props): JSX.Element {
  const { white, black } = state.players;
  const host = (white ?? black)?.name ?? '';
  const terms = termsOf(state.time_control, state.rated, state.from);
  return (
    <div class="invitation">
      <h2>
        {state.invited
          ? text.challenges.between({ host, name: state.invited.name })
          : text.invite.from({ host })}
      </h2>
      <p>
        <Facts
          items={[title, ...terms, text.invite.yourSide({ side: white ? 'black' : 'white' })]}
        />
      </p>
      <FreeSeat match={match} state={state} />
      <p class="aside">{text.invite.orWatch}</p>
    </div>
  );
}

function FreeSeat({ match, state }: Omit<Props, 'title'>): JSX.Element {
  const me = useCell(player);
  const { invited, rated } = state;
  if (invited && invited.id !== me?.id)
    return <p>{text.challenges.kept({ name: invited.name })}</p>;
  if (rated && !me?.account) return <NeedsAccount />;
  return (
    <>
      <NamedEntry action={text.invite.join} onEnter={() => client.join(match.id)} />
      {invited && (
        <Button look="quiet" onClick={() => attempt(client.declineChallenge(match.id))}>
          {text.offers.decline}
        </Button>
      )}
    </>
  );
}
