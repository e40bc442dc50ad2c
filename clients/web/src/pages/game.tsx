import type { JSX } from 'preact';
import { useRuleSet } from '../app/catalogue.js';
import { useTitle } from '../app/hooks.js';
import { links } from '../app/routes.js';
import { Setup } from '../home/setup.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { Pending } from '../ui/pending.js';
import { Prose } from '../ui/rules.js';
import { EmbedOffer } from '../ui/embed-offer.js';

/** A game's rules and history, beside a way to begin it at any size. */
export function GamePage({ rules }: { rules: string }): JSX.Element {
  const { value, error } = useRuleSet(rules.split(':')[0]);
  useTitle(value?.game.name);
  if (!value) return <Pending error={error} />;
  const { game } = value;
  return (
    <div class="page game">
      <div class="heading">
        <h1>{game.name}</h1>
        <p class="facts">{[phrase.gameFacts(game), ...game.other_names].join(' · ')}</p>
        <a href={links.learn(rules)}>{text.home.learnFirst}</a>
      </div>
      <Setup game={game} rules={rules} />
      <div class="reading">
        <Prose blocks={value.blocks} />
        <div class="prose">
          <h2>{text.home.history}</h2>
          <p>{game.history}</p>
          <p>
            <a href={links.family(rules)}>{text.family.link}</a>
          </p>
          <p class="row spread">
            <a href={links.print(rules)}>{text.home.onPaper}</a>
            <EmbedOffer path={`play/${rules}`} title={game.name} />
          </p>
        </div>
      </div>
    </div>
  );
}
