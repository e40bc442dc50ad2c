import type { GameEntry, Leader } from '@ludus/client';
import type { JSX } from 'preact';
import { gameOf, titleOf, useGames } from '../app/catalogue.js';
import { useCell } from '../app/cell.js';
import { useLoaded, useTitle } from '../app/hooks.js';
import { explain } from '../app/notices.js';
import { go, links } from '../app/routes.js';
import { client, player } from '../app/session.js';
import { Emblem } from '../board/emblem.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { LineForm } from '../ui/controls.js';
import { Pending } from '../ui/pending.js';

const words = text.ratings;

/** Without `rules`, that of the first rated family's usual rules. */
export function LeaderboardPage({ rules }: { rules: string }): JSX.Element {
  const catalogue = useGames();
  const games = catalogue.value?.filter(({ rated }) => rated);
  const shown = rules || games?.find(({ id, family }) => id === family)?.id;
  const { value, error } = useLoaded(shown, () => client.api.leaderboard(shown ?? ''));
  const me = useCell(player);
  const find = async (name: string): Promise<void> =>
    go(links.player((await client.api.profile(name)).name));
  useTitle(words.title);
  if (!games || !shown) return <Pending error={catalogue.error} />;
  const isKin = ({ family }: GameEntry): boolean => family === gameOf(shown, games)?.family;
  const kin = games.filter(isKin);
  const firsts = games.filter(({ family }, index) => family !== games[index - 1]?.family);
  return (
    <div class="page slim">
      <h1>{words.title}</h1>
      <Chips label={words.game} games={firsts} current={firsts.find(isKin)?.id} />
      {kin.length > 1 && <Chips label={text.family.choice} games={kin} current={shown} />}
      <section class="panel">
        <h2>{titleOf(shown, games)}</h2>
        {error ? (
          <p class="fault">{explain(error)}</p>
        ) : (
          value && <Leaders leaders={value.players} />
        )}
      </section>
      <section class="panel">
        <LineForm label={words.find} action={words.show} onSubmit={find} />
        {me?.account ? <p class="aside">{words.howTo}</p> : <NeedsAccount />}
      </section>
    </div>
  );
}

interface ChipsProps {
  label: string;
  games: GameEntry[];
  current?: string;
}

function Chips({ label, games, current }: ChipsProps): JSX.Element {
  return (
    <nav class="chips" aria-label={label}>
      {games.map((game) => (
        <a
          key={game.id}
          href={links.ratings(game.id)}
          aria-current={game.id === current ? 'page' : undefined}
        >
          <Emblem game={game} />
          {game.name}
        </a>
      ))}
    </nav>
  );
}

export function NeedsAccount(): JSX.Element {
  return (
    <p>
      {words.needsAccount} <a href={links.you}>{words.getAccount}</a>
    </p>
  );
}

function Leaders({ leaders }: { leaders: Leader[] }): JSX.Element {
  if (leaders.length === 0) return <p>{words.nobody}</p>;
  return (
    <>
      <table class="ranking">
        <thead>
          <tr>
            <th>{words.columns.rank}</th>
            <th class="who">{words.columns.player}</th>
            <th>{words.columns.games}</th>
            <th>{words.columns.rating}</th>
          </tr>
        </thead>
        <tbody>
          {leaders.map(({ id, name, rating }, index) => (
            <tr key={id} class={id === client.player?.id ? 'own' : undefined}>
              <td>
                <span class="place">{index + 1}</span>
              </td>
              <th scope="row" class="who">
                <a href={links.player(name)}>{name}</a>
              </th>
              <td class="detail">{rating.games}</td>
              <td class="figure">{phrase.rating(rating)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {leaders.some(({ rating }) => rating.provisional) && <p class="aside">{words.provisional}</p>}
    </>
  );
}
