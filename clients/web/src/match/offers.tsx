// What waits for an answer or for time to pass: offers, the first turn, and claims.

import type { Match, Offer, State } from '@ludus/client';
import type { JSX } from 'preact';
import { useTimeLeft } from '../app/follow.js';
import { useBodyClass, useOneAtATime, useTicks } from '../app/hooks.js';
import { opponent } from '../sides.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { Button } from '../ui/controls.js';
import { namesOf, ownSide } from './wording.js';

interface Props {
  match: Match;
  state: State;
}

/** A first turn's countdown is shown only once it is near enough to matter. */
export const COUNTDOWN_FROM_MS = 120_000;

export function Offers({ match, state }: Props): JSX.Element {
  const claimant = match.sides.some((side) => side === state.claim?.by);
  useBodyClass('with-offer', claimant || Boolean(state.offers?.length));
  return (
    <>
      <div class="offers" aria-live="polite">
        {state.offers?.map((offer) => (
          <OfferCard key={offer.id} match={match} state={state} offer={offer} />
        ))}
      </div>
      {state.abort_in_ms !== undefined && <FirstTurn match={match} state={state} />}
      {claimant && <Claim match={match} state={state} />}
    </>
  );
}

function OfferCard({ match, state, offer }: Props & { offer: Offer }): JSX.Element {
  const run = useOneAtATime();
  const own = match.sides.includes(offer.by);
  const decline = (): void => run(() => match.decline(offer.id));
  return (
    <div class="offer">
      <p>
        {own
          ? text.offers.own[offer.kind]
          : text.offers.theirs[offer.kind]({ name: namesOf(state.players)[offer.by] })}
      </p>
      {own && <Button onClick={decline}>{text.offers.withdraw}</Button>}
      {!own && match.sides.length > 0 && (
        <div class="row">
          <Button look="primary" onClick={() => run(() => match.accept(offer.id))}>
            {text.offers.accept}
          </Button>
          <Button onClick={decline}>{text.offers.decline}</Button>
        </div>
      )}
    </div>
  );
}

function countdownOf({ match, state }: Props): (values: { left: string }) => string {
  const own = ownSide(match);
  const isAway = own && !state.players[opponent(own)]?.present;
  if (state.round !== undefined && own && state.turn !== own) return text.offers.winUnlessBegun;
  if (state.committed?.some((side) => side === state.turn)) return text.offers.firstTurnOrLoss;
  return isAway && (state.turn !== own || state.ply === 0)
    ? text.offers.noShow
    : text.offers.firstTurn;
}

function FirstTurn({ match, state }: Props): JSX.Element | null {
  useTicks(500);
  const { left } = useTimeLeft(match, match.abortIn());
  const shown = left !== undefined && (left <= COUNTDOWN_FROM_MS || state.round !== undefined);
  useBodyClass('with-countdown', shown);
  if (!shown) return null;
  return <p class="countdown">{countdownOf({ match, state })({ left: phrase.time(left) })}</p>;
}

function Claim({ match }: Props): JSX.Element {
  useTicks(500);
  const run = useOneAtATime();
  const { left } = useTimeLeft(match, match.claimIn() ?? 0);
  if (left > 0) return <p class="countdown">{text.offers.claimIn({ left: phrase.time(left) })}</p>;
  return (
    <div class="offer" role="alert">
      <p>{text.offers.left}</p>
      <div class="row">
        <Button look="primary" onClick={() => run(() => match.claim('win'))}>
          {text.offers.claimWin}
        </Button>
        <Button onClick={() => run(() => match.claim('draw'))}>{text.offers.claimDraw}</Button>
      </div>
    </div>
  );
}
