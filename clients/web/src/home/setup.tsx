import type { GameEntry, RuleSet } from '@ludus/client';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useLoaded } from '../app/hooks.js';
import { explain } from '../app/notices.js';
import { links } from '../app/routes.js';
import { Picture } from '../board/picture.js';
import { text } from '../text/index.js';
import { AnalyseCorner } from '../ui/analyse-link.js';
import { loadSized, sizesIn } from './sizes.js';
import { StartButtons } from './start.js';
import { SizeChoice, Terms } from './terms.js';

/** A way to begin a game at any size, set at first to the size that `rules` names. */
export function Setup({ game, rules }: { game: GameEntry; rules: string }): JSX.Element {
  const [values, setValues] = useState(sizesIn(game, rules));
  const load = (): Promise<RuleSet> => loadSized(game, values);
  const sized = useLoaded(JSON.stringify(values), load);
  // The picture keeps the last size that the server accepted.
  const pictured = useRef({ rules: game.id, game });
  if (sized.value) pictured.current = sized.value;
  const { board } = pictured.current.game;
  return (
    <section class={`card setup ${game.kind}`} aria-label={text.terms.name}>
      <div class="niche">
        <Picture key={`${board.width} ${board.height}`} board={board} name={game.name} />
      </div>
      <AnalyseCorner
        href={links.analysis(pictured.current.rules)}
        label={text.nav.analysisOf({ game: game.name })}
      />
      {game.parameters.length > 0 && (
        <div class="terms sizes">
          <SizeChoice game={game} values={values} onChange={setValues} />
        </div>
      )}
      <p class="fault" role="status">
        {sized.error ? explain(sized.error) : null}
      </p>
      <Terms />
      <StartButtons game={game} sized={load} />
    </section>
  );
}
