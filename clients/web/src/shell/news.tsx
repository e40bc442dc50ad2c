import type { News } from '@ludus/client';
import type { JSX } from 'preact';
import { titleOf, useGames } from '../app/catalogue.js';
import { useCell } from '../app/cell.js';
import { dismissNews, news } from '../app/news.js';
import { links } from '../app/routes.js';
import { seatsIn } from '../home/match-list.js';
import { nameOf, namesOf, verdictOf } from '../match/wording.js';
import { opponent } from '../sides.js';
import { text } from '../text/index.js';
import { Button } from '../ui/controls.js';
import { Facts } from '../ui/facts.js';

export function NewsBanners(): JSX.Element {
  return (
    <>
      {useCell(news).map((item) => (
        <NewsBanner key={item.summary.match} item={item} />
      ))}
    </>
  );
}

function wordsOf({ event, summary }: News): string | undefined {
  const other = opponent(seatsIn(summary)[0] ?? 'white');
  const name = nameOf(summary.players[other] ?? summary.invited ?? null);
  if (event !== 'offered') return text.news[event]({ name });
  const offer = summary.offers?.find(({ by }) => by === other);
  return offer && text.offers.theirs[offer.kind]({ name });
}

function NewsBanner({ item }: { item: News }): JSX.Element | null {
  const { match, rules, result, players } = item.summary;
  const facts = [titleOf(rules, useGames().value ?? [])];
  if (result && item.event === 'ended') {
    facts.push(verdictOf(result, namesOf(players), seatsIn(item.summary)[0]));
  }
  const words = wordsOf(item);
  if (!words) return null;
  return (
    <p class="banner asking">
      <span>
        <b>{words}</b>
        <br />
        <Facts items={facts} />
      </span>
      {item.event !== 'declined' && (
        <a class="button primary" href={links.match(match)}>
          {text.news.open}
        </a>
      )}
      <Button icon="cross" label={text.news.dismiss} onClick={() => dismissNews(match)} />
    </p>
  );
}
