import type { Match, State } from '@ludus/client';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { announce, attempt, notify } from '../app/notices.js';
import { client } from '../app/session.js';
import { narrowScreen } from '../app/settings.js';
import { SIDES } from '../sides.js';
import { text } from '../text.js';
import { LineForm, Toggle } from '../ui/controls.js';
import type { Tab } from '../ui/tabs.js';
import { ownSide } from './wording.js';

const FOLD_PX = 300;

/** The chat, with a count of the lines that came while it was out of sight. */
export function useChatTab(match: Match, state: State): Tab {
  const [read, setRead] = useState(0);
  useLayoutEffect(
    () =>
      match.on('chat', ({ author, text: line }) => {
        if (author.id === client.player?.id) return;
        // On a phone the tabs are under the fold, where a player would miss their opponent's line.
        const missed =
          narrowScreen.value && match.sides.length > 0 && !match.state.result && scrollY < FOLD_PX;
        (missed ? notify : announce)(text.chat.said(author.name, line));
      }),
    [match],
  );
  return {
    name: text.tabs.chat,
    badge: match.chat.filter(({ n, author }) => n > read && author.id !== client.player?.id).length,
    content: <Chat match={match} state={state} onRead={setRead} />,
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
  useLayoutEffect(() => {
    onRead(newest);
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [newest, onRead]);
  const seated = match.sides.length > 0;
  const canMute = ownSide(match) && !SIDES.some((side) => state.players[side]?.bot);
  return (
    <>
      <div ref={list} class="lines" role="group" aria-label={text.chat.lines} tabIndex={0}>
        <p class="aside">{seated ? text.chat.playersRoom : text.chat.spectatorsRoom}</p>
        {match.chat.map((line) => (
          <p key={line.n}>
            <bdi class="author">{line.author.name}</bdi>
            {seated && line.room === 'spectators' && <small>{text.chat.spectator}</small>}
            <bdi>{line.text}</bdi>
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
