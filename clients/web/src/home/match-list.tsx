import type { GameEntry, MatchSummary, Player, Side } from '@ludus/client';
import type { JSX } from 'preact';
import { AccountMark } from '../account/name.js';
import { gameOf, titleOf } from '../app/catalogue.js';
import { links } from '../app/routes.js';
import { client } from '../app/session.js';
import { Emblem } from '../board/emblem.js';
import { nameOf, namesOf, termsOf, verdictOf } from '../match/wording.js';
import { SIDES } from '../sides.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { Facts } from '../ui/facts.js';

interface ListProps {
  matches: MatchSummary[];
  games: GameEntry[];
}

export function seatsIn({ players }: MatchSummary): Side[] {
  return SIDES.filter((side) => players[side] && players[side].id === client.player?.id);
}

export function awaitsMe(summary: MatchSummary): boolean {
  return seatsIn(summary).some((side) => side === summary.turn);
}

/** What a click on the row leads to, and whether that deserves the eye. */
function tagOf(summary: MatchSummary): [string, boolean] {
  const seats = seatsIn(summary);
  const own = seats.length === 1 ? seats[0] : undefined;
  const { result, status, players } = summary;
  if (result) {
    if (!own || !result.winner) return [verdictOf(result, namesOf(players)), false];
    return result.winner === own ? [text.result.youWon, true] : [text.result.youLost, false];
  }
  if (seats.length === 0) {
    return status === 'waiting' ? [text.lobby.join, true] : [text.lobby.watch, false];
  }
  if (status === 'waiting') return [text.lobby.waiting, false];
  const offer = summary.offers?.find(({ by }) => by !== own);
  if (offer) return [text.news.offerWaits[offer.kind], true];
  return awaitsMe(summary) ? [text.match.yourTurn, true] : [text.lobby.theirTurn, false];
}

function Players({ summary }: { summary: MatchSummary }): JSX.Element {
  const { white, black } = summary.players;
  if (white && white.id === black?.id)
    return <>{text.lobby.atOneDevice({ name: nameOf(white) })}</>;
  const seated = [white, black, summary.status === 'waiting' && summary.invited].filter(
    (each) => !!each,
  );
  const draw = (player: Player, index: number): JSX.Element => (
    <>
      {index > 0 && ` ${text.lobby.versus} `}
      <bdi>{nameOf(player)}</bdi>
      {player.account === 'bot' && (
        <>
          {' '}
          <AccountMark kind={player.account} />
        </>
      )}
    </>
  );
  return <>{seated.map(draw)}</>;
}

export function MatchRow({
  summary,
  games,
}: {
  summary: MatchSummary;
  games: GameEntry[];
}): JSX.Element {
  const [tag, urgent] = tagOf(summary);
  const facts = [
    titleOf(summary.rules, games),
    ...termsOf(summary.time_control, summary.rated, summary.from),
  ];
  if (summary.result) facts.push(phrase.date(summary.created_at));
  else if (summary.spectators > 0) facts.push(text.watching({ count: summary.spectators }));
  return (
    <a class="entry" href={links.match(summary.match)}>
      <Emblem game={gameOf(summary.rules, games)} />
      <span class="about">
        <b>
          <Players summary={summary} />
        </b>
        <small>
          <Facts items={facts} />
        </small>
      </span>
      <span class={urgent ? 'tag urgent' : 'tag'}>{tag}</span>
    </a>
  );
}

export function matchRows(matches: MatchSummary[], games: GameEntry[]): JSX.Element[] {
  return matches.map((summary) => <MatchRow key={summary.match} summary={summary} games={games} />);
}

export function MatchList({ matches, games }: ListProps): JSX.Element {
  return (
    <ul class="entries">
      {matches.map((summary) => (
        <li key={summary.match}>
          <MatchRow summary={summary} games={games} />
        </li>
      ))}
    </ul>
  );
}
