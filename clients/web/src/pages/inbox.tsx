import type { GameEntry, Notice } from '@ludus/client';
import type { JSX } from 'preact';
import { useGames } from '../app/catalogue.js';
import { useCell } from '../app/cell.js';
import { useTitle } from '../app/hooks.js';
import { attempt } from '../app/notices.js';
import { client, inbox } from '../app/session.js';
import { MatchList } from '../home/match-list.js';
import { ComingTournaments } from '../home/tournaments.js';
import { KeepInTouch } from '../match/keep-in-touch.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';

const KINDS = ['turn', 'offer', 'challenge', 'result'] as const;

export function InboxPage(): JSX.Element {
  const notices = useCell(inbox);
  const games = useGames().value ?? [];
  const tournaments = notices.flatMap(({ tournament }) => tournament ?? []);
  useTitle(text.inbox.title);
  return (
    <div class="page slim">
      <h1>{text.inbox.title}</h1>
      {notices.length === 0 && <p>{text.inbox.empty}</p>}
      {tournaments.length > 0 && <ComingTournaments tournaments={tournaments} games={games} />}
      {KINDS.map((kind) => (
        <Group key={kind} kind={kind} notices={notices} games={games} />
      ))}
      {notices.some(({ summary }) => summary?.result) && (
        <div class="row">
          <Button onClick={() => attempt(client.notices.clear())}>{text.news.clearEnded}</Button>
        </div>
      )}
      {notices.length > 0 && <KeepInTouch />}
    </div>
  );
}

interface GroupProps {
  kind: (typeof KINDS)[number];
  notices: Notice[];
  games: GameEntry[];
}

function Group({ kind, notices, games }: GroupProps): JSX.Element | null {
  const matches = notices.flatMap((notice) => (notice.kind === kind && notice.summary) || []);
  if (matches.length === 0) return null;
  return (
    <>
      <h2>{text.inbox.kinds[kind]}</h2>
      <MatchList matches={matches} games={games} />
    </>
  );
}
