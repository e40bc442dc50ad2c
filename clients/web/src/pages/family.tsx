import type { FamilyPage as Page, GameEntry, Reconstruction } from '@ludus/client';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { gameOf, useGames } from '../app/catalogue.js';
import { once } from '../app/once.js';
import { useLoaded, useTitle } from '../app/hooks.js';
import { links, stay } from '../app/routes.js';
import { client } from '../app/session.js';
import { choose } from '../home/choice.js';
import { Setup } from '../home/setup.js';
import { text } from '../text/index.js';
import { Facts } from '../ui/facts.js';
import { Pending } from '../ui/pending.js';
import { Prose } from '../ui/rules.js';

const words = text.family;

/** The ways to play one ancient game, with `rules` chosen, and what is known of it. */
export function FamilyPage({ rules }: { rules: string }): JSX.Element {
  const games = useGames();
  const key = `family ${rules}`;
  const { value, error } = useLoaded(key, () => once(key, () => client.api.family(rules)));
  useTitle(value?.name);
  if (!value || !games.value) return <Pending error={error ?? games.error} />;
  const offers = (id?: string): boolean => value.reconstructions.some((each) => each.rules === id);
  const first = [rules, gameOf(rules, games.value)?.id].find(offers) ?? value.id;
  return <Choice family={value} games={games.value} first={first} />;
}

function Choice({
  family,
  games,
  first,
}: {
  family: Page;
  games: GameEntry[];
  first: string;
}): JSX.Element {
  const [chosen, setChosen] = useState(first);
  const game = gameOf(chosen, games);
  useEffect(() => {
    choose(family, chosen);
    stay(links.family(chosen));
  }, [family, chosen]);
  return (
    <div class="page game family">
      <div class="heading">
        <h1>{family.name}</h1>
        <p>{words.lead}</p>
        <div class="ways" role="radiogroup" aria-label={words.choice}>
          {family.reconstructions.map((way) => (
            <Way
              key={way.rules}
              way={way}
              usual={way.rules === family.id}
              chosen={way.rules === chosen}
              onChoose={() => setChosen(way.rules)}
            />
          ))}
        </div>
        {game && <a href={links.game(chosen)}>{words.rulesOf({ game: game.name })}</a>}
      </div>
      {game && <Setup key={chosen} game={game} rules={chosen} />}
      <section class="reading" aria-label={words.known}>
        <Prose blocks={family.blocks} />
      </section>
    </div>
  );
}

interface WayProps {
  way: Reconstruction;
  usual: boolean;
  chosen: boolean;
  onChoose: () => void;
}

function Way({ way, usual, chosen, onChoose }: WayProps): JSX.Element {
  return (
    <label class={chosen ? 'entry chosen' : 'entry'}>
      <input type="radio" name="rules" checked={chosen} onChange={onChoose} />
      <span class="about">
        <b>
          {way.name} {usual && <span class="tag">{words.usual}</span>}
        </b>
        {way.difference}
        <small>
          <Facts items={[way.by, text.family.minutes({ minutes: way.minutes })]} />
        </small>
      </span>
    </label>
  );
}
