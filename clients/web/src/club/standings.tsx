import type { ClubMember, ClubRoom } from '@ludus/client';
import type { JSX } from 'preact';
import { AccountMark } from '../account/name.js';
import { client } from '../app/session.js';
import { nameOf } from '../match/wording.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { Confirmed } from '../ui/question.js';

interface StandingsProps {
  /** Best first. */
  members: ClubMember[];
  /** The room, where its host may remove people. */
  host?: ClubRoom;
  /** It is over, so nobody is playing or away. */
  final?: boolean;
}

export function Standings({ members, ...rest }: StandingsProps): JSX.Element {
  if (members.length === 0) return <p class="aside">{text.club.nobody}</p>;
  const { host } = rest;
  const { columns, short } = text.club;
  return (
    <table class="ranking" aria-label={text.club.standings}>
      <thead>
        <tr>
          <th>
            <abbr title={columns.rank}>{short.rank}</abbr>
          </th>
          <th class="who">{columns.player}</th>
          <th class="detail">
            <abbr title={columns.record}>{short.record}</abbr>
          </th>
          <th>{columns.points}</th>
          {host && <td />}
        </tr>
      </thead>
      <tbody>
        {members.map((member) => (
          <Row key={member.id} member={member} {...rest} />
        ))}
      </tbody>
    </table>
  );
}

function statusOf({
  match,
  present,
  entry,
}: ClubMember): keyof typeof text.club.status | undefined {
  if (match) return 'playing';
  if (entry === 'paused' || entry === 'out') return entry;
  return present ? undefined : 'away';
}

function Row({
  member,
  host,
  final,
}: { member: ClubMember } & Omit<StandingsProps, 'members'>): JSX.Element {
  const { id, name, wins, draws, losses, points, rank } = member;
  const own = id === client.player?.id;
  const status = final ? undefined : statusOf(member);
  return (
    <tr class={own ? 'own' : undefined}>
      <td>{rank}</td>
      <th scope="row" class="who">
        <bdi>{nameOf(member)}</bdi> <AccountMark kind={member.account} />{' '}
        {status && <small>{text.club.status[status]}</small>}
      </th>
      <td class="detail">{[wins, draws, losses].join('–')}</td>
      <td class="figure">{phrase.points(points)}</td>
      {host && (
        <td class="action">
          {!host.state.classroom?.hosts.some((each) => each.id === id) && (
            <Confirmed
              look="quiet"
              icon="cross"
              label={text.club.removeWho({ name })}
              question={text.club.reallyRemove({ name })}
              answer={text.club.remove}
              onConfirm={() => host.remove(id)}
            />
          )}
        </td>
      )}
    </tr>
  );
}
