// A frame on another site, or a kiosk.

import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { useBodyClass } from '../app/hooks.js';
import { FIRST_PATH, SERVER_NAME } from '../app/routes.js';
import { changeSettings } from '../app/settings.js';
import { Materials } from '../board/materials.js';
import { languageFor, text } from '../text/index.js';
import { Announcements, LinkBanner, NoticeBanner } from '../ui/messages.js';
import { Pending } from '../ui/pending.js';
import { choiceIn, mistakeIn, textIn } from './address.js';
import { Embed } from './embed.js';
import { Kiosk } from './kiosk.js';

export function Exhibit(): JSX.Element {
  const error: unknown = useErrorBoundary()[0];
  useBodyClass('exhibit');
  return (
    <>
      <Materials />
      <main>{error ? <Pending error={error} /> : <Content />}</main>
      <aside aria-label={text.notices}>
        <div class="banners top" role="alert">
          <LinkBanner />
          <NoticeBanner />
        </div>
        <Announcements />
      </aside>
    </>
  );
}

function Content(): JSX.Element {
  const [place, kind = '', id = ''] = FIRST_PATH;
  const theme = choiceIn('theme', ['light', 'dark', 'auto']) ?? 'auto';
  useLayoutEffect(() => changeSettings({ theme }), [theme]);
  if (!languageFor(textIn('lang') ?? 'en')) throw mistakeIn('lang');
  return (
    <>
      <h1 class="unseen">{SERVER_NAME}</h1>
      {place === 'kiosk' ? <Kiosk /> : <Embed kind={kind} id={id} />}
    </>
  );
}
