import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { LeaderboardPage } from '../account/leaderboard.js';
import { useCell } from '../app/cell.js';
import { useChange } from '../app/hooks.js';
import { useWaiting } from '../app/news.js';
import { links, route, SERVER_NAME, type Route } from '../app/routes.js';
import { player } from '../app/session.js';
import { Materials } from '../board/materials.js';
import { ClubsPage } from '../club/clubs.js';
import { WallScreen } from '../club/wall.js';
import { Home } from '../home/home.js';
import { FamilyPage } from '../pages/family.js';
import { GamePage } from '../pages/game.js';
import { InboxPage } from '../pages/inbox.js';
import { MatchScreen } from '../pages/match.js';
import { PastPage } from '../pages/past.js';
import { ProfilePage } from '../pages/profile.js';
import { RecordPage } from '../pages/record.js';
import { YouPage } from '../pages/you.js';
import { text } from '../text/index.js';
import { Icon } from '../ui/icon.js';
import { Banners } from './banners.js';
import { ClubOrTournament } from './club.js';
import { Lazy } from './lazy.js';

export function App(): JSX.Element {
  const shown = useCell(route);
  const main = useRef<HTMLElement>(null);
  useChange(shown, () => main.current?.focus({ preventScroll: true }));
  return (
    <>
      <Materials />
      {shown.screen !== 'wall' && <Masthead screen={shown.screen} />}
      <main ref={main} tabIndex={-1}>
        {screenOf(shown)}
      </main>
      <Banners />
    </>
  );
}

function screenOf(shown: Route): JSX.Element {
  switch (shown.screen) {
    case 'home':
      return <Home />;
    case 'match':
      return <MatchScreen key={shown.id} id={shown.id} />;
    case 'game':
      return <GamePage key={shown.id} rules={shown.id} />;
    case 'family':
      return <FamilyPage key={shown} rules={shown.id} />;
    case 'analysis':
      return (
        <Lazy key={shown} name="analysis" load={() => import('../analysis/screen.js')}>
          {({ AnalysisScreen }) => <AnalysisScreen rules={shown.id} query={shown.query} />}
        </Lazy>
      );
    case 'print':
      return (
        <Lazy key={shown} name="print" load={() => import('../print/screen.js')}>
          {({ PrintScreen }) => <PrintScreen rules={shown.rules} part={shown.id} />}
        </Lazy>
      );
    case 'learn':
    case 'puzzles':
      return (
        <Lazy key={shown} name="learn" load={() => import('../learn/screen.js')}>
          {({ LearnScreen }) => <LearnScreen {...shown} />}
        </Lazy>
      );
    case 'clubs':
      return <ClubsPage key={shown.code} code={shown.code} />;
    case 'club':
      return <ClubOrTournament key={shown.id} id={shown.id} part={shown.part} />;
    case 'tournaments':
      return (
        <Lazy key={shown} name="tournament" load={() => import('../tournament/screen.js')}>
          {({ Calendar }) => <Calendar />}
        </Lazy>
      );
    case 'wall':
      return <WallScreen key={shown.id} id={shown.id} />;
    case 'ratings':
      return <LeaderboardPage rules={shown.id} />;
    case 'player':
      return <ProfilePage key={shown.id} name={shown.id} />;
    case 'about':
      return (
        <Lazy key={shown} name="about" load={() => import('../about/screen.js')}>
          {({ About }) => <About />}
        </Lazy>
      );
    case 'moderation':
      return (
        <Lazy key={shown} name="moderation" load={() => import('../moderation/screen.js')}>
          {({ Moderation }) => <Moderation />}
        </Lazy>
      );
    case 'inbox':
      return <InboxPage />;
    case 'past':
      return <PastPage />;
    case 'record':
      return <RecordPage />;
    case 'you':
      return <YouPage />;
  }
}

function Masthead({ screen }: { screen: Route['screen'] }): JSX.Element {
  const name = useCell(player)?.name ?? text.nav.you;
  const waiting = useWaiting().length;
  const current = (own: Route['screen']): 'page' | undefined =>
    screen === own ? 'page' : undefined;
  return (
    <header class={waiting > 0 || SERVER_NAME !== 'Ludus' ? 'masthead full' : 'masthead'}>
      <a class="wordmark" href={links.home} title={text.nav.home}>
        <Icon name="wheel" />
        <bdi>{SERVER_NAME === 'Ludus' ? 'LVDVS' : SERVER_NAME}</bdi>
      </a>
      <nav>
        <a class="wide-only" href={links.home} aria-current={current('home')}>
          {text.nav.games}
        </a>
        <a class="wide-only" href={links.learn()} aria-current={current('learn')}>
          {text.nav.learn}
        </a>
        <a href={links.clubs} aria-current={current('clubs')}>
          {text.nav.clubs}
        </a>
        <a href={links.ratings()} aria-current={current('ratings')}>
          {text.nav.ratings}
        </a>
        <a href={links.past} aria-current={current('past')}>
          {text.nav.past}
        </a>
        {waiting > 0 && (
          <a
            href={links.inbox}
            aria-current={current('inbox')}
            aria-label={text.inbox.count({ count: waiting })}
          >
            <Icon name="bell" />
            <span class="badge">{waiting}</span>
          </a>
        )}
        <a href={links.you} aria-current={current('you')} title={text.you.title}>
          <Icon name="person" />
          <bdi>{name}</bdi>
        </a>
      </nav>
    </header>
  );
}
