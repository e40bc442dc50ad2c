import type { Family, GameEntry } from '@ludus/client';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { gameOf, loadRuleSet } from '../app/catalogue.js';
import { useChange } from '../app/hooks.js';
import { links } from '../app/routes.js';
import { Picture } from '../board/picture.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { AnalyseCorner } from '../ui/analyse-link.js';
import { Button } from '../ui/controls.js';
import { chosenIn } from './choice.js';
import { StartButtons } from './start.js';

interface CardProps {
  family: Family;
  games: GameEntry[];
  /** A newcomer is told to begin here. */
  first: boolean;
}

/** A family on the shelf, by the rules that the visitor chose, or else the usual ones. */
export function FamilyCard({ family, games, first }: CardProps): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const card = useRef<HTMLElement>(null);
  useChange(open, () => card.current?.querySelector('button')?.focus());
  const chosen = chosenIn(family);
  const game = chosen && gameOf(chosen.rules, games);
  if (!game) return null;
  const { rules, name, minutes } = chosen;
  /** The match's screen needs the rule set, which can travel while the match is made. */
  const prepare = (): Promise<{ rules: string }> => {
    void loadRuleSet(rules);
    return Promise.resolve({ rules });
  };
  return (
    <article
      ref={card}
      class={`card ${game.kind} ${open ? '' : 'closed'}`}
      aria-label={family.name}
    >
      <a class="niche" href={links.game(rules)} tabIndex={-1} aria-hidden="true">
        <Picture board={game.board} name={game.name} />
      </a>
      <div class="words">
        <h2>
          {family.name} {first && <span class="tag">{text.home.startHere}</span>}
        </h2>
        {rules !== family.id && <p class="chosen">{name}</p>}
        <p class="facts">{phrase.gameFacts({ ...game, minutes })}</p>
        <p>{rules === family.id ? game.summary : chosen.difference}</p>
        <p class="more">
          <a href={links.learn(rules)}>{text.nav.learn}</a>
          <a href={links.game(rules)}>{text.home.rules}</a>
          <a href={links.family(rules)}>{text.home.otherRules}</a>
        </p>
      </div>
      {open ? (
        <StartButtons game={game} sized={prepare} />
      ) : (
        <div class="start">
          <Button look={first ? 'primary' : undefined} icon="play" onClick={() => setOpen(true)}>
            {text.start.open}
          </Button>
        </div>
      )}
      <AnalyseCorner
        href={links.analysis(rules)}
        label={text.nav.analysisOf({ game: family.name })}
      />
    </article>
  );
}
