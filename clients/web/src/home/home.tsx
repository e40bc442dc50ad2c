import type { JSX } from 'preact';
import { useCatalogue } from '../app/catalogue.js';
import { useTitle } from '../app/hooks.js';
import { links } from '../app/routes.js';
import { text } from '../text/index.js';
import { Pending } from '../ui/pending.js';
import { LanguageChoice } from '../ui/language-choice.js';
import { DailyPuzzle } from './daily.js';
import { FamilyCard } from './family-card.js';
import { LastingSeeks } from './lasting-seeks.js';
import { Featured, featuredIn, Glance, LiveMatches, useLobby, Waiting } from './lobby.js';
import { awaitsMe } from './match-list.js';
import { OwnMatches, useOwnMatches } from './own.js';
import { Showcase } from './showcase.js';
import { Terms } from './terms.js';
import { ComingTournaments } from './tournaments.js';

export function Home(): JSX.Element {
  const { value: catalogue, error } = useCatalogue();
  const own = useOwnMatches();
  const [lobby, setPage] = useLobby();
  const featured = featuredIn(lobby);
  useTitle(own?.some(awaitsMe) ? text.home.yourTurn : undefined);
  if (!catalogue) return <Pending error={error} />;
  const { games, families = [] } = catalogue;
  return (
    <div class="page home">
      <div class="welcome">
        <div>
          <h1>{text.home.heading}</h1>
          <p>
            {text.home.lead} <Glance lobby={lobby} />
          </p>
        </div>
        <Terms />
      </div>
      <div class="calls">
        {own && <OwnMatches unfinished={own} games={games} />}
        <LastingSeeks games={games} />
        {lobby && <Waiting lobby={lobby} games={games} onPage={setPage} />}
      </div>
      <div class="shelf">
        {families.map((family, index) => (
          <FamilyCard key={family.id} family={family} games={games} first={index === 0} />
        ))}
        <DailyPuzzle games={games} />
        {featured && <Featured key={featured.match} summary={featured} games={games} />}
      </div>
      {lobby?.tournaments && <ComingTournaments tournaments={lobby.tournaments} games={games} />}
      {lobby && <LiveMatches lobby={lobby} games={games} onPage={setPage} />}
      {lobby?.live_count === 0 && <Showcase games={games} />}
      <div class="colophon aside">
        <a href={links.about}>{text.nav.about}</a>
        <LanguageChoice />
      </div>
    </div>
  );
}
