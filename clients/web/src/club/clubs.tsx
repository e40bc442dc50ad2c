import type { JSX } from 'preact';
import { useCell } from '../app/cell.js';
import { useTitle } from '../app/hooks.js';
import { go, links } from '../app/routes.js';
import { client, player } from '../app/session.js';
import { text } from '../text/index.js';
import { LineForm } from '../ui/controls.js';
import { Icon } from '../ui/icon.js';
import { enterCode, ownClubs } from './membership.js';

/** Takes a code, opens a club, and lists one's own. A card's QR code brings its `code`. */
export function ClubsPage({ code }: { code: string }): JSX.Element {
  const clubs = useCell(ownClubs);
  const me = useCell(player)?.id;
  const open = async (name: string): Promise<void> => go(links.club(await client.openClub(name)));
  useTitle(text.club.title);
  return (
    <div class="page slim">
      <h1>{text.club.title}</h1>
      <section class="panel">
        <LineForm
          primary
          label={text.club.typeCode}
          action={text.club.useCode}
          initial={code}
          onSubmit={enterCode}
        />
      </section>
      <section class="panel">
        <div class="prose">
          <p>{text.club.lead}</p>
          <ol>
            {Object.values(text.club.steps).map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        </div>
        <LineForm label={text.club.name} action={text.club.open} onSubmit={open} />
      </section>
      {clubs.length > 0 && <h2>{text.club.own}</h2>}
      <ul class="entries">
        {clubs.map(({ club, name, host }) => (
          <li key={club}>
            <a class="entry" href={links.club(club)}>
              <span class="emblem duel">
                <Icon name="pair" />
              </span>
              <span class="about">
                <b>{name}</b>
                <small>
                  {host.id === me ? text.club.youHost : text.club.hostedBy({ name: host.name })}
                </small>
              </span>
              <span class="tag">{text.club.enter}</span>
            </a>
          </li>
        ))}
      </ul>
      <h2>{text.tournament.title}</h2>
      <p>
        {text.tournament.lead} <a href={links.tournaments}>{text.tournament.all}</a>
      </p>
    </div>
  );
}
