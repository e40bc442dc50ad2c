import type { Board } from '@ludus/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { queryOf } from '../app/analysis-query.js';
import { download } from '../app/download.js';
import { useOneAtATime } from '../app/hooks.js';
import { links } from '../app/routes.js';
import { client } from '../app/session.js';
import { text } from '../text/index.js';
import { Button, Toggle } from '../ui/controls.js';
import { SharedLink } from '../ui/shared-link.js';
import { Snippet } from '../ui/embed-offer.js';
import { diagramOf, type Diagram } from './diagram.js';
import { asPng, asSvg } from './images.js';
import { headlineOf } from './situation.js';
import type { View } from './view.js';
import { freshWork, sharedOf, type Work } from './work.js';

const words = text.analysis.share;

interface ShareProps {
  title: string;
  board: Board;
  work: Work;
  view: View;
}

export function Share({ title, board, work, view }: ShareProps): JSX.Element {
  const [bare, setBare] = useState(false);
  const run = useOneAtATime();
  const { rules } = work;
  const shared = sharedOf(bare ? freshWork(work, view.frame.setup) : work);
  const diagram = (): Diagram => diagramOf(board, work.near, view.frame, headlineOf(view));
  const record = async (): Promise<Blob> => {
    const { from, tree, names, result, tags } = shared;
    const query = { rules, from, tree, names, tags, result };
    return new Blob([await client.api.writeRecord(query)], { type: 'text/plain' });
  };
  const saver = (kind: keyof typeof words.files, make: () => Promise<Blob> | Blob): JSX.Element => (
    <Button
      icon="download"
      onClick={() =>
        run(async () => download(`${rules.replaceAll(':', '-')}.${kind}`, await make()))
      }
    >
      {words.files[kind]}
    </Button>
  );
  return (
    <div class="share">
      <div class="row afterwards">
        {saver('ludus', record)}
        {saver('svg', () => asSvg(diagram()))}
        {saver('png', () => asPng(diagram()))}
      </div>
      <Toggle label={words.bare} value={bare} onChange={setBare} />
      <SharedLink url={links.analysis(rules, queryOf(shared))} label={words.link} title={title} />
      <p class="aside">{words.note}</p>
      <Snippet
        path={`position/${rules}?from=${view.frame.setup}&near=${work.near}`}
        title={title}
      />
    </div>
  );
}
