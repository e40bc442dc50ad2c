import type { Results, Verdict } from '@ludus/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { titleOf } from '../app/catalogue.js';
import { download } from '../app/download.js';
import { useLoaded, useOneAtATime } from '../app/hooks.js';
import { notify } from '../app/notices.js';
import { client } from '../app/session.js';
import { BoardRow } from '../club/pairings.js';
import { Standings } from '../club/standings.js';
import { language, text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { Button, Select } from '../ui/controls.js';
import { Form } from '../ui/form.js';
import { Pending } from '../ui/pending.js';
import { Confirmed } from '../ui/question.js';
import type { Props } from './props.js';
import { everyoneIn } from './pupils.js';

/** The server's are in English, for programs. */
function withOwnHeadings(table: string): string {
  const { rank, points } = text.club.columns;
  const { name, played, won, drawn, lost, opponents } = text.teach.columns;
  const headings = [rank, name, points, played, won, drawn, lost, opponents];
  const row = headings.map((heading) => `"${heading.replaceAll('"', '""')}"`).join(',');
  return language.tag === 'en' ? table : `\uFEFF${row}${table.slice(table.indexOf('\r\n'))}`;
}

/** Fetches a season again whenever the table or the round changes, and shows the last meanwhile. */
function useResults({ room }: Props, season: number): { results?: Results; error?: unknown } {
  const [results, setResults] = useState<Results>();
  const { round, members, live } = room.state;
  const scores = members.map(({ name, wins, draws, losses }) => [name, wins, draws, losses]);
  const { error } = useLoaded(JSON.stringify([season, round, scores, live.length]), () =>
    client.api.clubResults(room.id, { token: client.token, season }).then(setResults),
  );
  return { results, error };
}

export function ResultsPage(props: Props): JSX.Element {
  const { room, classroom, games } = props;
  const [chosen, choose] = useState<number>();
  const { results, error } = useResults(props, chosen ?? classroom.season);
  if (!results) return <Pending error={error} />;
  const isCurrent = results.season === classroom.season;
  return (
    <>
      <div class="column">
        <Season {...props} season={results.season} choose={choose} />
        {results.rounds.length === 0 && <p>{text.teach.noRounds}</p>}
        {results.rounds.map(({ round, rules, boards }) => (
          <section
            key={round}
            class="panel pairings"
            aria-label={text.club.round({ count: round })}
          >
            <h2>
              {text.club.round({ count: round })} {rules && <small>{titleOf(rules, games)}</small>}
            </h2>
            <ul>
              {boards.map((board, index) => (
                <BoardRow
                  key={index}
                  board={board}
                  onVerdict={
                    isCurrent ? (verdict) => room.setResult(round, index, verdict) : undefined
                  }
                />
              ))}
            </ul>
          </section>
        ))}
      </div>
      <div class="column">
        {isCurrent && <RealBoard {...props} />}
        <section class="panel">
          <h2>{text.club.standings}</h2>
          <Standings members={results.members} final />
          <p class="aside">{text.club.tieBreak}</p>
        </section>
      </div>
    </>
  );
}

function Season({
  room,
  classroom,
  season,
  choose,
}: Props & { season: number; choose: (season?: number) => void }): JSX.Element {
  const run = useOneAtATime();
  const query = { token: client.token, season };
  const numbers = Array.from({ length: classroom.season }, (_, index) => index + 1);
  const saveTable = async (): Promise<void> =>
    download(
      `season-${season}.csv`,
      new Blob([withOwnHeadings(await client.api.clubTable(room.id, query))]),
    );
  const saveGames = async (): Promise<void> => {
    const records = await client.api.clubGames(room.id, query);
    if (records) download(`season-${season}.ludus`, new Blob([records]));
    else notify(text.teach.noGames);
  };
  return (
    <section class="panel controls">
      <Select
        label={text.teach.season}
        value={String(season)}
        options={numbers.map((number) => [
          String(number),
          text.teach.seasonNumber({ count: number }),
        ])}
        onChange={(value) => choose(Number(value))}
      />
      <div class="row">
        <Button icon="download" onClick={() => run(saveTable)}>
          {text.teach.table}
        </Button>
        <Button icon="download" onClick={() => run(saveGames)}>
          {text.teach.games}
        </Button>
        {season === classroom.season && room.state.round > 0 && (
          <Confirmed
            question={text.teach.reallyNewSeason}
            answer={text.teach.newSeason}
            onConfirm={() => room.newSeason().then(() => choose(undefined))}
          >
            {text.teach.newSeason}
          </Confirmed>
        )}
      </div>
    </section>
  );
}

function RealBoard(props: Props): JSX.Element {
  const [white, setWhite] = useState('');
  const [black, setBlack] = useState('');
  const [verdict, setVerdict] = useState('white');
  const people = everyoneIn(props).filter(({ pending }) => !pending);
  const options: [string, string][] = [
    ['', text.teach.choose],
    ...people.map(({ id, name }): [string, string] => [id, name]),
  ];
  const verdicts = phrase
    .verdicts(text.sides.white, text.sides.black)
    .filter(([each]) => each !== 'none');
  const enter = async (): Promise<void> => {
    if (!white || !black) throw new Error(text.teach.chooseBoth);
    await props.room.addResult(white, black, verdict as Verdict);
    setWhite('');
    setBlack('');
    setVerdict('white');
    notify(text.teach.entered);
  };
  return (
    <section class="panel">
      <h2>{text.teach.realBoard}</h2>
      <Form action={text.teach.enter} onSubmit={enter}>
        <Select label={text.sides.white} value={white} options={options} onChange={setWhite} />
        <Select label={text.sides.black} value={black} options={options} onChange={setBlack} />
        <Select
          label={text.teach.result}
          value={verdict}
          options={verdicts}
          onChange={setVerdict}
        />
      </Form>
    </section>
  );
}
