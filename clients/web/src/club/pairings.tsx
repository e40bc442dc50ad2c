import type { BoardResult, ClubRoom, Pairing, Verdict } from '@ludus/client';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useTicks } from '../app/hooks.js';
import { attempt } from '../app/notices.js';
import { links } from '../app/routes.js';
import { Counter } from '../board/materials.js';
import { nameOf } from '../match/wording.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { Button } from '../ui/controls.js';
import { Question } from '../ui/question.js';

interface RowProps {
  board: BoardResult;
  /** For a host, who may decide it. */
  onVerdict?: (verdict: Verdict) => Promise<unknown>;
  children?: ComponentChildren;
}

/** The latest round's boards. */
export function Pairings({ room }: { room: ClubRoom }): JSX.Element {
  const { round, pairings, classroom } = room.state;
  const heading = text.club.round({ count: round });
  const repeats = room.isHost ? (classroom?.repeats ?? 0) : 0;
  return (
    <section class="panel pairings" aria-label={heading}>
      <h2>{heading}</h2>
      {repeats > 0 && <p class="aside">{text.club.repeats({ count: repeats })}</p>}
      <ul>
        {pairings.map((pairing) => (
          <BoardRow
            key={pairing.match}
            board={pairing}
            onVerdict={
              room.isHost
                ? (verdict) => room.setResult(round, pairing.board ?? 0, verdict)
                : undefined
            }
          >
            <HoldUp pairing={pairing} />
          </BoardRow>
        ))}
      </ul>
    </section>
  );
}

/** Who keeps a match from going on, and for how much longer they can. */
function HoldUp({ pairing }: { pairing: Pairing }): JSX.Element | null {
  const { players, away = [], awaited } = pairing;
  const forfeitAt = useMemo(() => performance.now() + (pairing.forfeit_in_ms ?? 0), [pairing]);
  useTicks(awaited && 1000);
  const notes = away.map((side) => text.club.isAway({ name: players[side].name }));
  if (awaited) {
    const left = phrase.time(Math.max(0, forfeitAt - performance.now()));
    notes.push(text.club.mustBegin({ name: players[awaited].name, left }));
  }
  return notes.length > 0 ? <p class="hold-up">{notes.join(' ')}</p> : null;
}

/** One board, which links to its match if it has one. */
export function BoardRow({ board, onVerdict, children }: RowProps): JSX.Element {
  const { match, players, result } = board;
  const missing = result?.reason === 'bye' ? text.club.bye : text.club.removedPlayer;
  const white = players.white ? nameOf(players.white) : missing;
  const black = players.black ? nameOf(players.black) : missing;
  return (
    <li>
      <a href={match && links.match(match)}>
        <Counter side="white" />
        <bdi class={result?.winner === 'white' ? 'winner' : ''}>{white}</bdi>{' '}
        <span class={result ? 'tag' : 'tag urgent'}>
          {result ? phrase.score(result) : text.club.inPlay}
        </span>{' '}
        <bdi class={result?.winner === 'black' ? 'winner' : ''}>{black}</bdi>
        <Counter side="black" />
      </a>
      {onVerdict && (
        <VerdictButton white={white} black={black} going={!result} onVerdict={onVerdict} />
      )}
      {children}
    </li>
  );
}

interface VerdictProps {
  white: string;
  black: string;
  going: boolean;
  onVerdict: (verdict: Verdict) => Promise<unknown>;
}

function VerdictButton({ white, black, going, onVerdict }: VerdictProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const decide = (verdict: Verdict): void => {
    setAsking(false);
    attempt(onVerdict(verdict));
  };
  return (
    <>
      <Button
        look="quiet"
        icon="pencil"
        label={text.club.setResult({ white, black })}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Question
          words={going ? text.club.adjudicate : text.club.correct}
          onCancel={() => setAsking(false)}
        >
          {phrase.verdicts(white, black).map(([verdict, words]) => (
            <Button key={verdict} onClick={() => decide(verdict)}>
              {words}
            </Button>
          ))}
        </Question>
      )}
    </>
  );
}
