import type { GameEntry, Lobby, Match, MatchSummary, RuleSet, SeekPool } from '@ludus/client';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { gameOf, titleOf, useRuleSet } from '../app/catalogue.js';
import { useCell } from '../app/cell.js';
import { useMatch, useShownState } from '../app/follow.js';
import { useOneAtATime } from '../app/hooks.js';
import { seek } from '../app/news.js';
import { attempt } from '../app/notices.js';
import { links } from '../app/routes.js';
import { client, seeks } from '../app/session.js';
import { Board } from '../board/board.js';
import { Emblem } from '../board/emblem.js';
import { layOut } from '../board/scene.js';
import { termsOf } from '../match/wording.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import { Facts } from '../ui/facts.js';
import { MatchList, MatchRow, matchRows, seatsIn } from './match-list.js';
import { ShortList } from './short-list.js';

/** One page of the lobby, kept up to date while the component lives. */
export function useLobby(): [Lobby | undefined, (page: number) => void] {
  const [page, setPage] = useState(0);
  const [lobby, setLobby] = useState<Lobby>();
  useEffect(() => {
    const stop = client.on('lobby', setLobby);
    return () => {
      stop();
      attempt(client.unwatchLobby());
    };
  }, []);
  useEffect(() => attempt(client.watchLobby(page)), [page]);
  const lastPage = Math.max(0, (lobby?.pages ?? Infinity) - 1);
  useEffect(() => setPage((now) => Math.min(now, lastPage)), [lastPage]);
  return [lobby, setPage];
}

interface LobbyProps {
  lobby: Lobby;
  games: GameEntry[];
  onPage: (page: number) => void;
}

/** Others who want an opponent. One's own seats are among one's matches. */
export function Waiting(props: LobbyProps): JSX.Element | null {
  const { lobby, games } = props;
  const own = useCell(seeks);
  const keyOf = ({ rules, clock, rated }: Omit<SeekPool, 'count'>): string =>
    [rules, termsOf(clock, rated)].join();
  const pools = lobby.seeks.filter((pool) => !own.map(keyOf).includes(keyOf(pool)));
  const seats = lobby.open.filter((summary) => seatsIn(summary).length === 0);
  const rows = [
    ...pools.map((pool) => <Pool key={keyOf(pool)} pool={pool} games={games} />),
    ...matchRows(seats, games),
  ];
  const elsewhere = lobby.open_count - lobby.open.length;
  if (rows.length + elsewhere === 0) return null;
  return (
    <section aria-label={text.lobby.open}>
      <h2>{text.counted({ heading: text.lobby.open, count: rows.length + elsewhere })}</h2>
      <ShortList rows={rows}>{elsewhere > 0 && <Pager {...props} />}</ShortList>
    </section>
  );
}

export function LiveMatches(props: LobbyProps): JSX.Element | null {
  const { live, live_count: count } = props.lobby;
  if (count === 0) return null;
  return (
    <section id="live" class="live" aria-label={text.lobby.live} tabIndex={-1}>
      <h2>{text.counted({ heading: text.lobby.live, count })}</h2>
      <MatchList matches={live} games={props.games} />
      {count > live.length && <Pager {...props} />}
    </section>
  );
}

function Pager({ lobby: { page, pages }, onPage }: LobbyProps): JSX.Element {
  return (
    <div class="row pager">
      <Button
        icon="previous"
        label={text.lobby.newer}
        idle={page === 0}
        onClick={() => onPage(page - 1)}
      />
      <span role="status">{text.lobby.page({ page: page + 1, pages })}</span>
      <Button
        icon="next"
        label={text.lobby.older}
        idle={page + 1 >= pages}
        onClick={() => onPage(page + 1)}
      />
    </div>
  );
}

/** The live matches are under the shelf, so this leads there from the top of the page. */
export function Glance({ lobby }: { lobby: Lobby | undefined }): JSX.Element {
  const reveal = (): void => document.getElementById('live')?.focus();
  return lobby?.live_count ? (
    <button class="glance" onClick={reveal}>
      {text.lobby.glance({ live: lobby.live_count })}
    </button>
  ) : (
    <span class="glance">{text.home.free}</span>
  );
}

/** People who wait for any opponent. Seeking on the same terms meets one of them. */
function Pool({ pool, games }: { pool: SeekPool; games: GameEntry[] }): JSX.Element {
  const run = useOneAtATime();
  const { rules, clock, count, rated } = pool;
  return (
    <button class="entry" onClick={() => run(() => seek({ rules, clock, rated }))}>
      <Emblem game={gameOf(rules, games)} />
      <span class="about">
        <b>{text.lobby.seekers({ count })}</b>
        <small>
          <Facts items={[titleOf(rules, games), ...termsOf(clock, rated)]} />
        </small>
      </span>
      <span class="tag urgent">{text.lobby.play}</span>
    </button>
  );
}

/** Watching one's own match from here would pass for being at the board, so it is not offered. */
export function featuredIn(lobby: Lobby | undefined): MatchSummary | undefined {
  return lobby?.featured && seatsIn(lobby.featured).length === 0 ? lobby.featured : undefined;
}

export function Featured({
  summary,
  games,
}: {
  summary: MatchSummary;
  games: GameEntry[];
}): JSX.Element {
  const match = useMatch(summary.match).value;
  const ruleSet = useRuleSet(summary.rules).value;
  return (
    <section class="card featured" aria-label={text.lobby.featured}>
      <a class="niche" href={links.match(summary.match)} tabIndex={-1} aria-hidden="true">
        {match && ruleSet && <LiveBoard match={match} ruleSet={ruleSet} />}
      </a>
      <div class="words">
        <h2>{text.lobby.featured}</h2>
        <MatchRow summary={summary} games={games} />
      </div>
    </section>
  );
}

function LiveBoard({ match, ruleSet }: { match: Match; ruleSet: RuleSet }): JSX.Element {
  const { position, recent } = useShownState(match);
  const scene = useMemo(() => layOut(ruleSet.game.board), [ruleSet]);
  return <Board scene={scene} position={position} events={recent} />;
}
