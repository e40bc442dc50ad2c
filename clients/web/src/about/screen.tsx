// Who runs this server, and what it stores.

import type { Retention } from '@ludus/client';
import type { JSX } from 'preact';
import { useLoaded, useTitle } from '../app/hooks.js';
import { client } from '../app/session.js';
import { text } from '../text/index.js';
import { Pending } from '../ui/pending.js';
import { Prose } from '../ui/rules.js';

export function About(): JSX.Element {
  const { value: site, error } = useLoaded('site', () => client.api.site());
  useTitle(text.nav.about);
  if (!site) return <Pending error={error} />;
  return (
    <div class="page slim colophon-page">
      <h1>
        <bdi>{site.name}</bdi>
      </h1>
      {site.contact && (
        <section class="panel">
          <h2>{text.about.contact}</h2>
          <Contact contact={site.contact} />
        </section>
      )}
      {(['imprint', 'privacy'] as const).map(
        (page) =>
          site[page] && (
            <section key={page} class="panel">
              <h2>{text.about.pages[page]}</h2>
              <Prose blocks={site[page]} />
            </section>
          ),
      )}
      <Stored retention={site.retention} />
      <section class="panel">
        <h2>{text.about.languages}</h2>
        <p>
          {text.language.unchecked} {text.about.corrections}
        </p>
      </section>
    </div>
  );
}

function Contact({ contact }: { contact: string }): JSX.Element {
  if (/^(https:\/\/|mailto:)\S+$/.test(contact)) return <a href={contact}>{contact}</a>;
  return /^\S+@\S+$/.test(contact) ? <a href={`mailto:${contact}`}>{contact}</a> : <p>{contact}</p>;
}

function Stored({ retention }: { retention: Retention }): JSX.Element {
  const { stored } = text.about;
  const facts = [
    stored.guest({ days: retention.unused_guests }),
    stored.account,
    stored.matches({ days: retention.aborted_matches }),
    stored.clubs({ days: retention.clubs }),
    stored.notices({ days: retention.notices }),
    stored.reports({ days: retention.reports }),
    stored.banned,
    stored.address,
    stored.browser,
    stored.deletion,
  ];
  return (
    <section class="panel prose">
      <h2>{stored.title}</h2>
      <p>{stored.lead}</p>
      <ul>
        {facts.map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
      </ul>
    </section>
  );
}
