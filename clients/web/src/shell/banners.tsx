// What floats over every screen: the link's state, news, open seeks, notices and announcements.

import type { OwnSeek } from '@ludus/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NameQuestion } from '../account/name-question.js';
import { isCorrespondence } from '../app/correspondence.js';
import { titleOf, useGames } from '../app/catalogue.js';
import { useCell } from '../app/cell.js';
import { attempt } from '../app/notices.js';
import { links, route } from '../app/routes.js';
import { client, isNewHere, seeks } from '../app/session.js';
import { ClubBanner } from '../club/banner.js';
import { ChallengeBanners } from '../home/challenge.js';
import { termsOf } from '../match/wording.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import { Announcements, LinkBanner, NoticeBanner } from '../ui/messages.js';
import { NewsBanners } from './news.js';

export function Banners(): JSX.Element {
  const { screen } = useCell(route);
  const open = useCell(seeks).filter(({ clock }) => !isCorrespondence(clock));
  // At a board they go to the top, since they would cover its buttons.
  const calls = screen !== 'wall' && (
    <>
      <NewsBanners />
      <ChallengeBanners most={screen === 'match' ? 1 : 2} />
    </>
  );
  return (
    <aside aria-label={text.notices}>
      <div class="banners top" role="alert">
        <LinkBanner />
        <NoticeBanner />
        {screen === 'match' && calls}
      </div>
      <div class="banners bottom" role="status">
        {screen !== 'match' && calls}
        <ClubBanner />
        {screen === 'home' && <CarryOver />}
        {screen !== 'match' && open.length > 0 && <NameQuestion look="banner" />}
        {open.map((seek) => (
          <SeekBanner key={seek.seek} seek={seek} />
        ))}
      </div>
      <Announcements />
    </aside>
  );
}

/** An installed page may have a storage of its own, and so not know its player. */
function CarryOver(): JSX.Element | null {
  const [asks, setAsks] = useState(isNewHere && matchMedia('(display-mode: standalone)').matches);
  if (!asks) return null;
  return (
    <p class="banner">
      <span>{text.you.playedBefore}</span>
      <a class="button primary" href={links.you}>
        {text.you.carryOver}
      </a>
      <Button icon="cross" label={text.news.dismiss} onClick={() => setAsks(false)} />
    </p>
  );
}

function SeekBanner({ seek }: { seek: OwnSeek }): JSX.Element {
  const title = titleOf(seek.rules, useGames().value ?? []);
  return (
    <p class="banner">
      <span class="spinner" />
      <span>
        {text.lobby.seeking({ terms: [title, ...termsOf(seek.clock, seek.rated)].join(' · ') })}
      </span>
      <Button onClick={() => attempt(client.unseek(seek.seek))}>{text.cancel}</Button>
    </p>
  );
}
