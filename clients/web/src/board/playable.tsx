// A board with a button over each spot, for the pointer, the keyboard and screen readers.

import type { Side } from '@ludus/client';
import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { useChange, useShortcuts } from '../app/hooks.js';
import { announce, notify } from '../app/notices.js';
import { SIDES } from '../sides.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { Board, type BoardProps } from './board.js';
import { meaningOf, owns, rolesOf, type Choices, type Picked } from './choices.js';
import { describeSpot } from './describe.js';
import { useDragging } from './drag.js';
import { Hint, Pointer, RoleMark, type Role } from './marks.js';
import { handOf, neighbour, offOf, type Box, type Point, type Spot } from './scene.js';
import { countsOf, isInUse, nameOf, type Gesture } from './steps.js';

export interface PlayableProps extends Pick<BoardProps, 'scene' | 'position' | 'events'> {
  viewer: Side;
  /** Absent while there is nothing to play on the board. */
  choices?: Choices;
  hint?: Gesture;
  /** Places that a lesson speaks of. */
  pointed?: Spot[];
  onPlay?: (gesture: Gesture) => void;
  /** A tap while there are no choices. */
  onIdleTap?: (spot: Spot) => void;
  /** With this, and no choices, any piece can be dragged anywhere. */
  onCarry?: (side: Side, from: Spot, to: Spot) => void;
  /** Such a tap does something, so the pointer says so. */
  inviting?: boolean;
}

/** A second tap this soon after one that rolled is the same gesture. */
const DOUBLE_TAP_MS = 500;

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function PlayableBoard(props: PlayableProps): JSX.Element {
  const { scene, position, viewer, choices, hint } = props;
  const helpId = useId();
  const [picked, pick] = useState<Picked>();
  const [focused, setFocused] = useState<Spot>();
  const group = useRef<HTMLDivElement>(null);
  const invitedAt = useRef(-Infinity);
  const roles = choices ? rolesOf(choices, picked) : new Map<Spot, Role>();
  const boxes = [...scene.boxes].filter(([spot]) => isInUse(scene, position, spot));
  const spots = boxes.map(([spot]) => spot);
  const tabStop = spots.find((spot) => spot === focused) ?? [...roles.keys()][0] ?? spots[0];
  useChange(JSON.stringify([position, Boolean(choices)]), () => pick(undefined));

  const play = (gesture: Gesture): void => {
    pick(undefined);
    props.onPlay?.(gesture);
  };
  const select = (now: Choices, spot: Spot | null): void => {
    pick(spot);
    if (!spot) return announce(text.board.putDown);
    const removals = now.single.filter(({ from }) => !from).map(({ to }) => to);
    const ends = [...rolesOf(now, spot).keys()].filter(
      (end) => end !== spot && !removals.includes(end),
    );
    const names = ends.map((end) =>
      end === offOf(now.side)
        ? phrase.trayName('off', true)
        : (nameOf(scene.board, now.side, end) ?? end),
    );
    if (names.length > 0) announce(text.board.canGo({ places: phrase.any(names) }));
    else notify(text.board.cannotMove);
  };
  const tap = (spot: Spot, { timeStamp }: MouseEvent): void => {
    if (timeStamp - invitedAt.current < DOUBLE_TAP_MS) return;
    if (props.inviting) invitedAt.current = timeStamp;
    if (!choices) return props.onIdleTap?.(spot);
    const meaning = meaningOf(choices, picked, spot);
    if (meaning.kind === 'play') play(meaning.gesture);
    else if (meaning.kind === 'select') select(choices, meaning.spot);
    else notify(text.board.pickFirst);
  };
  const placing = position.action === 'place';
  const dragging = useDragging(
    scene,
    (from) => pick(placing ? undefined : from),
    (from, to, side) =>
      choices ? play(placing ? { to } : { from, to }) : props.onCarry?.(side, from, to),
  );
  const canLift = (now: Choices, spot: Spot): boolean =>
    placing ? spot === handOf(now.side) : position.action === 'move' && owns(now, spot);
  /** Whose piece can be dragged from a spot. */
  const lifterOf = (spot: Spot): Side | undefined => {
    if (choices) return canLift(choices, spot) ? choices.side : undefined;
    return props.onCarry && SIDES.find((side) => countsOf(position, side).get(spot));
  };

  const focus = (spot: Spot | undefined): void => {
    if (spot) group.current?.querySelectorAll('button')[spots.indexOf(spot)]?.focus();
  };
  const onKeyDown = (event: KeyboardEvent, from: Spot): void => {
    const arrow = ARROWS[event.key];
    if (arrow) focus(neighbour(scene, spots, from, arrow));
    else if (event.key === 'Escape' && choices) select(choices, null);
    // A key that is held down chooses once.
    else if (event.key !== 'Enter' || !event.repeat) return;
    event.preventDefault();
  };
  useShortcuts(({ key }) => {
    if (key.toLowerCase() !== 'n') return;
    const useful = spots.filter((spot) => roles.has(spot));
    focus(useful[(useful.indexOf(focused ?? '') + 1) % useful.length]);
  });

  const drawSpot = ([spot, box]: [Spot, Box]): JSX.Element => {
    const role = roles.get(spot);
    const lifter = lifterOf(spot);
    const words = describeSpot(scene, position, viewer, spot);
    return (
      <button
        key={spot}
        class={lifter ? 'spot liftable' : 'spot'}
        style={placeWithin(scene.frame, box)}
        data-spot={spot}
        data-role={role}
        aria-label={role ? `${words}, ${text.board.roles[role]}` : words}
        tabIndex={spot === tabStop ? 0 : -1}
        onFocus={() => setFocused(spot)}
        onBlur={() => setFocused(undefined)}
        onKeyDown={(event) => onKeyDown(event, spot)}
        onClick={(event) => dragging.endsDrag(event) || tap(spot, event)}
        {...(lifter && dragging.handlers(lifter, spot))}
      />
    );
  };
  const marks = (
    <>
      {[...roles].map(([spot, role]) => (
        <RoleMark
          key={spot}
          scene={scene}
          spot={spot}
          role={role}
          occupied={SIDES.some((side) => position[side].places[spot])}
        />
      ))}
      {props.pointed?.map((spot) => (
        <Pointer key={spot} scene={scene} spot={spot} />
      ))}
      {hint && <Hint scene={scene} gesture={hint} />}
    </>
  );
  return (
    <Board {...props} drag={(choices ?? props.onCarry) && dragging.drag} marks={marks}>
      <div
        ref={group}
        class={props.inviting ? 'spots inviting' : 'spots'}
        role="group"
        aria-label={text.board.name}
        aria-describedby={helpId}
      >
        {boxes.map(drawSpot)}
        <p id={helpId} class="key-help">
          {text.board.keys({ dice: Boolean(scene.board.tracks) })}
        </p>
      </div>
    </Board>
  );
}

function placeWithin(frame: Box, box: Box): JSX.CSSProperties {
  return {
    left: `${(100 * (box.x - frame.x)) / frame.width}%`,
    top: `${(100 * (box.y - frame.y)) / frame.height}%`,
    width: `${(100 * box.width) / frame.width}%`,
    height: `${(100 * box.height) / frame.height}%`,
  };
}
