// The moderators' page. The server decides who may read it.

import type { ModerationList, ModerationPage } from '@ludus/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLoaded, useTitle } from '../app/hooks.js';
import { explain } from '../app/notices.js';
import { client } from '../app/session.js';
import { text } from '../text/index.js';
import { Button, Select, TextField } from '../ui/controls.js';
import { ChatItem, ClubItem, LogItem, MatchItem, PlayerItem, ReportItem } from './entries.js';
import { Refresh } from './measure.js';

const words = text.moderation;

interface Query {
  list: ModerationList;
  search: string;
  page: number;
}

export function Moderation(): JSX.Element {
  const [query, setQuery] = useState<Query>({ list: 'reports', search: '', page: 0 });
  const [typed, setTyped] = useState('');
  const [version, setVersion] = useState(0);
  const { value, error } = useLoaded(JSON.stringify([query, version]), async () =>
    client.api.moderationList(query.list, { ...query, token: (await client.ready()).token }),
  );
  useTitle(text.nav.moderation);
  const open = (list: string, search: string): void => {
    setTyped(search);
    setQuery({ list: list as ModerationList, search, page: 0 });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    open(query.list, typed);
  };
  const turn = (by: number) => (): void => setQuery({ ...query, page: query.page + by });
  const lists = Object.entries({
    ...words.lists,
    ...(query.list === 'chat' && { chat: words.chat }),
  });
  const items = value ? itemsOf(value, query.search, (match) => open('chat', match)) : [];
  return (
    <div class="page slim moderation">
      <h1>{text.nav.moderation}</h1>
      <Select
        label={words.list}
        value={query.list}
        options={lists}
        onChange={(list) => open(list, '')}
      />
      <form class="line-form" role="search" onSubmit={submit}>
        <TextField label={words.search} value={typed} onChange={setTyped} />
        <button class="button">{words.find}</button>
      </form>
      <p role="status">{error ? explain(error) : value && items.length === 0 && words.none}</p>
      <Refresh.Provider value={() => setVersion((count) => count + 1)}>
        {items.map((item, index) => (
          <article key={index} class="panel">
            {item}
          </article>
        ))}
      </Refresh.Provider>
      <div class="row">
        {query.page > 0 && <Button onClick={turn(-1)}>{words.newer}</Button>}
        {value?.more && <Button onClick={turn(1)}>{words.older}</Button>}
      </div>
    </div>
  );
}

function itemsOf(
  page: ModerationPage,
  search: string,
  onChat: (match: string) => void,
): JSX.Element[] {
  const { reports = [], players = [], matches = [], clubs = [], chat = [], log = [] } = page;
  return [
    ...reports.map((report) => <ReportItem report={report} />),
    ...players.map((player) => <PlayerItem player={player} />),
    ...matches.map((summary) => <MatchItem summary={summary} onChat={onChat} />),
    ...clubs.map((club) => <ClubItem club={club} />),
    ...chat.map((line) => <ChatItem line={line} match={search} />),
    ...log.map((entry) => <LogItem entry={entry} />),
  ];
}
