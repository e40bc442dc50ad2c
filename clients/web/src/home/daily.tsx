import type { GameEntry } from '@ludus/client';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { gameOf, usePuzzleSets } from '../app/catalogue.js';
import { links } from '../app/routes.js';
import { Board } from '../board/board.js';
import { layOut } from '../board/scene.js';
import { text } from '../text/index.js';

export function DailyPuzzle({ games }: { games: GameEntry[] }): JSX.Element | null {
  const daily = usePuzzleSets().value?.daily;
  const game = daily && gameOf(daily.rules, games);
  const scene = useMemo(() => game && layOut(game.board), [game]);
  if (!game || !scene) return null;
  const href = links.puzzles(daily.rules, daily.id);
  return (
    <section class="card closed daily" aria-label={text.home.daily}>
      <a class="niche" href={href} tabIndex={-1} aria-hidden="true">
        <Board scene={scene} position={daily.position} />
      </a>
      <div class="words">
        <h2>{text.home.daily}</h2>
        <p>{text.home.dailyTask({ game: game.name, side: daily.side })}</p>
        <p class="more">
          <a href={links.puzzles()}>{text.home.morePuzzles}</a>
        </p>
      </div>
      <div class="start">
        <a class="button" href={href}>
          {text.home.solve}
        </a>
      </div>
    </section>
  );
}
