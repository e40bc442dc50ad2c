import type { GameEntry, MatchSummary } from '@ludus/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { titleOf, useGames } from '../app/catalogue.js';
import { useCell } from '../app/cell.js';
import { useOneAtATime } from '../app/hooks.js';
import { go, links, route } from '../app/routes.js';
import { challenges, client, player } from '../app/session.js';
import { settings } from '../app/settings.js';
import { termsOf } from '../match/wording.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import { Facts } from '../ui/facts.js';
import { Option } from '../ui/option.js';
import { checkedClock } from './clocks.js';
import { ClockChoice, GameChoice, isRated } from './terms.js';

export function ChallengeForm({
  opponent,
  games,
}: {
  opponent: string;
  games: GameEntry[];
}): JSX.Element {
  const [rules, setRules] = useState(games.find(({ rated }) => rated)?.id ?? '');
  const game = games.find(({ id }) => id === rules);
  const hasAccount = useCell(player)?.account;
  const run = useOneAtATime();
  const send = async (): Promise<void> => {
    const clock = checkedClock(settings.value.clock);
    const match = await client.create({ rules, opponent, clock, rated: game && isRated(game) });
    go(links.match(match.id));
  };
  return (
    <section class="panel">
      <h2>{text.challenges.heading({ name: opponent })}</h2>
      <div class="terms">
        <GameChoice games={games} value={rules} onChange={setRules} />
        <ClockChoice />
        {hasAccount && game?.rated && <Option name="rated" />}
        <Button look="primary" onClick={() => run(send)}>
          {text.challenges.send}
        </Button>
      </div>
    </section>
  );
}

export function ChallengeBanners({ most }: { most: number }): JSX.Element {
  const [putOff, setPutOff] = useState<string[]>([]);
  const shown = useCell(route);
  const openMatch = shown.screen === 'match' ? shown.id : undefined;
  const waiting = useCell(challenges).filter(
    ({ match }) => match !== openMatch && !putOff.includes(match),
  );
  return (
    <>
      {waiting.slice(0, most).map((summary) => (
        <ChallengeBanner
          key={summary.match}
          summary={summary}
          onLater={openMatch ? () => setPutOff([...putOff, summary.match]) : undefined}
        />
      ))}
    </>
  );
}

interface BannerProps {
  summary: MatchSummary;
  onLater?: () => void;
}

function ChallengeBanner({ summary, onLater }: BannerProps): JSX.Element {
  const { match, rules, players, time_control: clock, rated } = summary;
  const title = titleOf(rules, useGames().value ?? []);
  const run = useOneAtATime();
  const accept = (): Promise<void> => client.join(match).then(() => go(links.match(match)));
  return (
    <p class="banner asking">
      <span>
        <b>{text.challenges.from({ name: (players.white ?? players.black)?.name ?? '' })}</b>
        <br />
        <Facts items={[title, ...termsOf(clock, rated)]} />
      </span>
      <Button look="primary" onClick={() => run(accept)}>
        {text.offers.accept}
      </Button>
      <Button onClick={() => run(() => client.declineChallenge(match))}>
        {text.offers.decline}
      </Button>
      {onLater && <Button onClick={onLater}>{text.news.later}</Button>}
    </p>
  );
}
