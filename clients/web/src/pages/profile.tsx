import type { GameEntry, Profile, Rating, Tally } from '@ludus/client';
import type { JSX } from 'preact';
import { ConcernButton } from '../account/concern.js';
import { AccountMark } from '../account/name.js';
import { RatingGraph } from '../account/rating-graph.js';
import { gameOf, titleOf, useGames } from '../app/catalogue.js';
import { useCell } from '../app/cell.js';
import { useLoaded, useTitle } from '../app/hooks.js';
import { links } from '../app/routes.js';
import { client, player } from '../app/session.js';
import { Emblem } from '../board/emblem.js';
import { ChallengeForm } from '../home/challenge.js';
import { PastList } from '../home/past-list.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { Pending } from '../ui/pending.js';

const words = text.ratings;
const OUTCOMES = ['wins', 'draws', 'losses'] as const;

export function ProfilePage({ name }: { name: string }): JSX.Element {
  const { value: profile, error } = useLoaded(name, () => client.api.profile(name));
  const games = useGames().value;
  const me = useCell(player);
  useTitle(profile?.name);
  if (!profile || !games || !me) return <Pending error={error} />;
  const own = me.id === profile.id;
  const ratings = Object.entries(profile.ratings).filter(([, rating]) => rating.games > 0);
  const loadPage = (before?: number) =>
    own ? client.pastMatches(before) : client.api.pastMatches(profile.id, { before });
  return (
    <div class="page slim">
      <div>
        <h1>
          <bdi>{profile.name}</bdi> <AccountMark kind={profile.account} />
        </h1>
        <p class="facts">
          {words.since({ date: phrase.date(profile.registered_at) })}
          <ConcernButton who={profile} />
        </p>
      </div>
      {ratings.length > 0 && (
        <div class="standings">
          {ratings.map(([rules, rating]) => (
            <RatingCard
              key={rules}
              name={profile.name}
              rules={rules}
              rating={rating}
              games={games}
            />
          ))}
        </div>
      )}
      {!own && <ChallengeForm opponent={profile.name} games={games} />}
      <Results results={profile.results} games={games} />
      <h2>{text.past.title}</h2>
      {!own && <p class="aside">{words.onlyListed}</p>}
      <PastList loadPage={loadPage}>
        <p class="aside">{words.noMatches}</p>
      </PastList>
    </div>
  );
}

interface CardProps {
  name: string;
  rules: string;
  rating: Rating;
  games: GameEntry[];
}

function RatingCard({ name, rules, rating, games }: CardProps): JSX.Element {
  const history = useLoaded(rules, () => client.api.ratingHistory(name, rules)).value;
  return (
    <section class="panel">
      <div class="summary">
        <Emblem game={gameOf(rules, games)} />
        <div class="about">
          <h2>
            <a href={links.ratings(rules)}>{titleOf(rules, games)}</a>
          </h2>
          <small>{words.games({ count: rating.games })}</small>
        </div>
        <b>{phrase.rating(rating)}</b>
      </div>
      <RatingGraph history={history} />
    </section>
  );
}

function Results({
  results,
  games,
}: {
  results: Profile['results'];
  games: GameEntry[];
}): JSX.Element | null {
  const rows = Object.entries(results);
  if (rows.length === 0) return null;
  return (
    <section class="panel">
      <h2>{words.results}</h2>
      <table class="ranking">
        <thead>
          <tr>
            <th class="who">{words.game}</th>
            {OUTCOMES.map((outcome) => (
              <th key={outcome}>{words.outcomes[outcome]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([rules, tally]) => (
            <tr key={rules}>
              <th scope="row" class="who wrapping">
                {titleOf(rules, games)}
                <Shares tally={tally} />
              </th>
              {OUTCOMES.map((outcome) => (
                <td key={outcome}>{tally[outcome]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Shares({ tally }: { tally: Tally }): JSX.Element {
  return (
    <span class="shares">
      {OUTCOMES.map((outcome) => (
        <span key={outcome} class={outcome} style={{ flexGrow: tally[outcome] }} />
      ))}
    </span>
  );
}
