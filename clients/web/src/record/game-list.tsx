import type { GameEntry, ListedGame } from '@ludus/client';
import type { JSX } from 'preact';
import { gameOf, titleOf, useGames } from '../app/catalogue.js';
import { Emblem } from '../board/emblem.js';
import { verdictOf } from '../match/wording.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { Facts } from '../ui/facts.js';

interface ListProps {
  listed: ListedGame[];
  /** With the game's number, from 1. */
  onChoose: (number: number) => void;
}

/** The games of a file that has several. */
export function GameList({ listed, onChoose }: ListProps): JSX.Element {
  const games = useGames().value ?? [];
  return (
    <ol class="entries">
      {listed.map((game, index) => (
        <li key={index}>
          <button type="button" class="entry" onClick={() => onChoose(index + 1)}>
            <Emblem game={gameOf(game.rules ?? '', games)} />
            <Summary game={game} number={index + 1} games={games} />
          </button>
        </li>
      ))}
    </ol>
  );
}

interface SummaryProps {
  game: ListedGame;
  number: number;
  games: GameEntry[];
}

function Summary({ game, number, games }: SummaryProps): JSX.Element {
  const names = { ...text.sides, ...game.names };
  const named = game.names.white !== undefined || game.names.black !== undefined;
  const verdict = game.result ? verdictOf(game.result, names) : text.record.unfinished;
  const facts = [titleOf(game.rules ?? '', games), text.record.steps({ steps: game.steps.length })];
  if (game.date) facts.push(game.date);
  const players = (
    <>
      <bdi>{names.white}</bdi> {text.lobby.versus} <bdi>{names.black}</bdi>
    </>
  );
  return (
    <>
      <span class="about">
        <b>{named ? players : (game.file ?? text.record.numbered({ count: number }))}</b>
        <small>{game.refusal ? phrase.sentence(game.refusal) : <Facts items={facts} />}</small>
      </span>
      <span class="tag">{game.refusal ? text.record.unreadable : verdict}</span>
    </>
  );
}
