import type { JSX } from 'preact';
import { exportMatches } from '../account/export.js';
import { useOneAtATime, useTitle } from '../app/hooks.js';
import { links } from '../app/routes.js';
import { client } from '../app/session.js';
import { PastList } from '../home/past-list.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';

export function PastPage(): JSX.Element {
  const run = useOneAtATime();
  useTitle(text.past.title);
  return (
    <div class="page slim">
      <div class="row spread">
        <h1>{text.past.title}</h1>
        <div class="row">
          <a class="button" href={links.record}>
            {text.record.title}
          </a>
          <Button icon="download" onClick={() => run(exportMatches)}>
            {text.account.exportAll}
          </Button>
        </div>
      </div>
      <PastList loadPage={(before) => client.pastMatches(before)}>
        <div class="panel pending">
          <p>{text.past.none}</p>
          <a class="button primary" href={links.home}>
            {text.toGames}
          </a>
        </div>
      </PastList>
    </div>
  );
}
