// The entries of the moderators' lists.

import type {
  ChatLine,
  ClubListing,
  LogEntry,
  MatchSummary,
  Player,
  PlayerEntry,
  ReportEntry,
} from '@ludus/client';
import type { JSX } from 'preact';
import { useGames } from '../app/catalogue.js';
import { links } from '../app/routes.js';
import { MatchRow } from '../home/match-list.js';
import * as phrase from '../text/phrases.js';
import { Button } from '../ui/controls.js';
import { Facts } from '../ui/facts.js';
import { text } from '../text/index.js';
import { Measure } from './measure.js';

const words = text.moderation;

function Measures({ player, banned }: { player: Player; banned?: boolean }): JSX.Element {
  const concerning = { subject: player.id, about: player.name };
  return (
    <>
      <Measure measure="rename" {...concerning} />
      <Measure measure="silence" {...concerning} />
      <Measure measure={banned ? 'unban' : 'ban'} {...concerning} />
    </>
  );
}

export function PlayerItem({ player }: { player: PlayerEntry }): JSX.Element {
  const { marks } = words;
  const facts = [
    player.id,
    phrase.date(player.seen_at),
    !player.account && marks.guest,
    player.moderator && marks.moderator,
    player.banned && marks.banned,
    (player.silenced_until ?? 0) > Date.now() && marks.silenced,
  ];
  return (
    <>
      <h2>
        <bdi>{player.name}</bdi>
      </h2>
      <p class="aside">
        <Facts items={facts.filter((fact) => fact !== false)} />
      </p>
      <div class="row">
        <Measures player={player} banned={player.banned} />
      </div>
    </>
  );
}

export function MatchItem({
  summary,
  onChat,
}: {
  summary: MatchSummary;
  onChat: (match: string) => void;
}): JSX.Element {
  return (
    <>
      <MatchRow summary={summary} games={useGames().value ?? []} />
      <div class="row">
        <Button onClick={() => onChat(summary.match)}>{words.chat}</Button>
        {!summary.result && (
          <Measure measure="end_match" subject={summary.match} about={summary.match} />
        )}
      </div>
    </>
  );
}

export function ClubItem({ club }: { club: ClubListing }): JSX.Element {
  return (
    <>
      <h2>
        <bdi>{club.name}</bdi>
      </h2>
      <p class="aside">
        <Facts items={[club.club, club.host.name, words.members({ count: club.members })]} />
      </p>
      <div class="row">
        <Measure measure="close_club" subject={club.club} about={club.name} />
      </div>
    </>
  );
}

function Line({ line, marked }: { line: ChatLine; marked?: boolean }): JSX.Element {
  return (
    <p class={marked ? 'said marked' : 'said'}>
      <b>
        <bdi>{line.author.name}</bdi>
      </b>{' '}
      <bdi>{line.text}</bdi>
    </p>
  );
}

export function ChatItem({ line, match }: { line: ChatLine; match: string }): JSX.Element {
  return (
    <>
      <Line line={line} />
      <div class="row">
        <Measure measure="delete_chat" subject={match} line={line.n} about={line.text} />
        <Measures player={line.author} />
      </div>
    </>
  );
}

export function ReportItem({ report }: { report: ReportEntry }): JSX.Element {
  const { reporter, accused, match, line } = report;
  const title = words.reports({ reporter: reporter.name, accused: accused.name });
  return (
    <>
      <h2>{title}</h2>
      <p class="aside">
        {phrase.date(report.at)} {match && <a href={links.match(match)}>{words.openMatch}</a>}
      </p>
      {report.note && (
        <p>
          <bdi>{report.note}</bdi>
        </p>
      )}
      {report.chat.map((each) => (
        <Line key={each.n} line={each} marked={each.n === line} />
      ))}
      <div class="row">
        {match && (
          <Measure
            measure="delete_chat"
            subject={match}
            author={accused.id}
            line={line}
            about={accused.name}
          />
        )}
        <Measures player={accused} />
        {!report.closed && <Measure measure="close_report" subject={report.report} about={title} />}
      </div>
    </>
  );
}

export function LogItem({ entry }: { entry: LogEntry }): JSX.Element {
  return (
    <>
      <p class="aside">
        <Facts items={[phrase.date(entry.at), entry.by?.name ?? words.operator]} />
      </p>
      <p lang="en">{entry.done}</p>
      {entry.note && (
        <p>
          <bdi>{entry.note}</bdi>
        </p>
      )}
    </>
  );
}
