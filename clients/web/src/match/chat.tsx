import type { ChatLine, Match, State } from '@ludus/client';
import type { JSX } from 'preact';
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { blocked, ConcernButton } from '../account/concern.js';
import { AccountMark } from '../account/name.js';
import { useCell } from '../app/cell.js';
import { announce, attempt, notify } from '../app/notices.js';
import { client } from '../app/session.js';
import { narrowScreen } from '../app/settings.js';
import { RecentList } from '../app/storage.js';
import { SIDES } from '../sides.js';
import { text } from '../text/index.js';
import { LineForm, Toggle } from '../ui/controls.js';
import { useInSight } from '../ui/in-sight.js';
import type { Tab } from '../ui/tabs.js';
import { ownSide } from './wording.js';

const FOLD_PX = 300;

/** Each is a match's id, a space, and the number of the last line that was read in it. */
const readMarks = new RecentList('read');

function lastRead(match: string): number {
  return Number(readMarks.items.find((mark) => mark.startsWith(`${match} `))?.split(' ')[1] ?? 0);
}

function keepRead(match: string, line: number): void {
  if (line <= lastRead(match)) return;
  readMarks.remove((mark) => mark.startsWith(`${match} `));
  readMarks.add(`${match} ${line}`);
}

/** On a phone the tabs are under the fold, where a player would miss their opponent's line. */
function herald(match: Match, { author, text: line }: ChatLine): void {
  if (author.id === client.player?.id) return;
  const playing = match.sides.length > 0 && !match.state.result;
  const unseen = playing && narrowScreen.value && scrollY < FOLD_PX;
  (unseen ? notify : announce)(text.chat.said({ name: author.name, line }));
}

/** The chat, with a count of the lines that came while it was out of sight. */
export function useChatTab(match: Match, state: State): Tab {
  const [read, setRead] = useState(0);
  const markRead = useCallback(
    (line: number) => {
      setRead(line);
      keepRead(match.id, line);
    },
    [match],
  );
  const known = useMemo(() => lastRead(match.id), [match]);
  const unread = match.chat.filter(({ n }) => n > Math.max(read, known));
  useLayoutEffect(() => {
    // Earlier lines follow the first state closely, so they are in once a ping is answered.
    let caughtUp = false;
    attempt(client.ping().then(() => (caughtUp = true)));
    return match.on('chat', (line) => caughtUp && herald(match, line));
  }, [match]);
  return {
    name: text.tabs.chat,
    badge: unread.filter(({ author }) => author.id !== client.player?.id).length,
    content: <Chat match={match} state={state} onRead={markRead} />,
  };
}

interface ChatProps {
  match: Match;
  state: State;
  onRead: (line: number) => void;
}

function Chat({ match, state, onRead }: ChatProps): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const newest = match.chat.at(-1)?.n ?? 0;
  const inSight = useInSight(list);
  useLayoutEffect(() => {
    if (inSight) onRead(newest);
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [newest, inSight, onRead]);
  const seated = match.sides.length > 0;
  const hidden = useCell(blocked).filter(({ id }) =>
    match.chat.some(({ author }) => author.id === id),
  );
  const lines = match.chat.filter(({ author }) => !hidden.some(({ id }) => id === author.id));
  const canMute = ownSide(match) && !SIDES.some((side) => state.players[side]?.bot);
  return (
    <>
      <div ref={list} class="lines" role="group" aria-label={text.chat.lines} tabIndex={0}>
        <p class="aside">{seated ? text.chat.playersRoom : text.chat.spectatorsRoom}</p>
        {lines.map((line) => (
          <p key={line.n}>
            <bdi class="author">{line.author.name}</bdi>
            <AccountMark kind={line.author.account} />
            {seated && line.room === 'spectators' && <small>{text.chat.spectator}</small>}
            <bdi>{line.text}</bdi>
            <ConcernButton who={line.author} match={match} line={line} />
          </p>
        ))}
        {hidden.map((who) => (
          <p key={who.id} class="aside">
            {text.concern.blocked({ name: who.name })}
            <ConcernButton who={who} match={match} />
          </p>
        ))}
      </div>
      {canMute && (
        <Toggle
          label={text.chat.mute}
          value={match.muted}
          onChange={(on) => attempt(match.mute(on))}
        />
      )}
      <LineForm
        compact
        label={text.chat.write}
        action={text.chat.send}
        onSubmit={(line) => match.say(line)}
      />
    </>
  );
}
