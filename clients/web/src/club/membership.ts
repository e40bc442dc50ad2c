// The club that this tab is in. It outlasts the club's screen, so that a round finds its players
// wherever they are.

import type { ClubRoom, ClubSummary, LudusError } from '@ludus/client';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Cell, useCell } from '../app/cell.js';
import { useLoaded, useRedraw, type Loaded } from '../app/hooks.js';
import { explain, notify } from '../app/notices.js';
import { go, links, route } from '../app/routes.js';
import { client } from '../app/session.js';
import { playSound } from '../app/sound.js';
import { recall, remember } from '../app/storage.js';
import { text } from '../text/index.js';

const CLUBS_REMEMBERED = 20;
/** For this long after entering, a member who opens any page is back in the club. */
const STAY_MS = 6 * 3_600_000;

function storedIds(): string[] {
  const stored = recall('clubs');
  return Array.isArray(stored) ? stored.map(String) : [];
}

/** The clubs in which this browser has asked to be paired. */
export const joinedIds = new Cell(storedIds());
export const ownClubs = new Cell<ClubSummary[]>([]);
/** The club in which this tab waits to be paired. */
export const playingIn = new Cell<ClubRoom | undefined>(undefined);

let entry: { id: string; play: boolean; room: Promise<ClubRoom> } | undefined;

client.on('welcome', ({ clubs }) => ownClubs.set(clubs));

/** So that a reload does not take a member out of the pairing. A club's own screens enter theirs. */
function returnToClub(): void {
  const [id, at] = [recall('playingIn')].flat();
  const isRecent = typeof at === 'number' && Date.now() - at < STAY_MS;
  const stays = typeof id === 'string' && isRecent && joinedIds.value.includes(id);
  if (stays && !['club', 'wall'].includes(route.value.screen)) {
    enter(id, true).catch(() => remember('playingIn', null));
  }
}

returnToClub();

/** Goes to the club that a typed code belongs to. A card makes this browser its pupil. */
export async function enterCode(code: string): Promise<void> {
  const { token } = await client.ready();
  const id = await client.enterCode(code);
  if (client.token === token) return go(links.club(id));
  remember('clubs', [id]);
  remember('named', true);
  if (!remember('token', client.token)) throw new Error(text.you.noStorage);
  location.assign(links.club(id));
}

export function setJoined(id: string, joined: boolean): void {
  const others = joinedIds.value.filter((each) => each !== id);
  joinedIds.set(joined ? [id, ...others].slice(0, CLUBS_REMEMBERED) : others);
  remember('clubs', joinedIds.value);
}

export function leave(room: ClubRoom): Promise<void> {
  setJoined(room.id, false);
  return room.leave();
}

function enter(id: string, play: boolean): Promise<ClubRoom> {
  if (entry?.id === id && entry.play === play) return entry.room;
  const own = { id, play, room: client.enterClub(id, { play }) };
  const forget = (): void => void (entry === own && (entry = undefined));
  entry = own;
  own.room.then((room) => {
    room.on('closed', forget);
    settleIn(room, play);
  }, forget);
  return own.room;
}

function settleIn(room: ClubRoom, play: boolean): void {
  const { club, name, host, classroom } = room.state;
  if (classroom && (play || room.isHost))
    ownClubs.set([{ club, name, host }, ...clubsBesides(club)]);
  room.on('closed', (error) => showOut(room, error));
  if (!play) return;
  playingIn.set(room);
  remember('playingIn', [club, Date.now()]);
  room.on('paired', goToBoard);
  if (room.myMatch) goToBoard(room.myMatch);
}

function clubsBesides(id: string): ClubSummary[] {
  return ownClubs.value.filter(({ club }) => club !== id);
}

function goToBoard(match: string): void {
  if (location.href === links.match(match)) return;
  go(links.match(match));
  playSound('start');
}

function showOut(room: ClubRoom, error: LudusError): void {
  const played = playingIn.value === room;
  if (played) playingIn.set(undefined);
  if (error.code !== 'unknown_club' && error.code !== 'not_allowed') return;
  ownClubs.set(clubsBesides(room.id));
  // The club's own screen says so itself.
  if (played && route.value.screen !== 'club') {
    const { name, tournament } = room.state;
    notify(
      tournament ? text.tournament.over({ name }) : text.club.closed({ name, why: explain(error) }),
    );
  }
}

/** Enters a club, and draws the component again as it changes. `lookOn` never asks for a pairing. */
export function useClub(id: string | undefined, lookOn = false): Loaded<ClubRoom> {
  const play = useCell(joinedIds).some((each) => each === id) && !lookOn;
  const { value, error } = useLoaded(id && `${id} ${play}`, () => enter(id ?? '', play));
  // The last room stays in view while the same club is entered in another role.
  const [kept, keep] = useState<Loaded<ClubRoom>>({});
  const redraw = useRedraw();
  useLayoutEffect(() => {
    if (!value) return;
    keep({ value });
    const stops = [
      value.on('state', redraw),
      value.on('closed', (cause) => cause.code === 'closed' || keep({ error: cause })),
    ];
    return () => stops.forEach((stop) => stop());
  }, [value, redraw]);
  return error ? { error } : kept;
}
