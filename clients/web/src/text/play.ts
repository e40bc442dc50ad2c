// The words of a match and its board.

import type { GameEvent, OfferKind, PieceMark, Side } from '@ludus/client';
import { all, any, apart, count, levels, sentence, sides } from './phrases.js';

/** How often one value came up for each side, and how often fair dice would give it. */
export interface Tally {
  value: number;
  seen: Record<Side, number>;
  expected: Record<Side, number>;
}

/** A player's name, or undefined for the reader. */
export type Who = string | undefined;

const subject = (who: Who): string => (who === undefined ? 'You' : apart(who));
const has = (who: Who): string => `${subject(who)} ${who === undefined ? 'have' : 'has'}`;

interface Told {
  who: Who;
  from: string;
  to: string;
  /** Where a leaping piece touched down. */
  via: string[];
  /** Where pieces were hit, captured, bound or freed, and whether they were the reader's. */
  lost: string[];
  yours: boolean;
  race: boolean;
  dice: number[];
  why: string;
}

function lostPieces({ lost, yours }: Told): string {
  return `${yours ? 'your' : 'the'} ${lost.length > 1 ? 'pieces' : 'piece'} on ${all(lost)}`;
}

const yourTask = {
  place: 'Place a piece',
  move: 'Move a piece',
  enter: 'Enter a new piece',
  enterOrMove: 'Enter or move',
  reenter: 'Enter your hit piece',
  remove: 'Take an enemy piece',
  moveOrRemove: 'Move, or take a bound piece',
  roll: 'Tap the board to roll',
  confirm: 'Press Done, or undo',
};

export type Task = keyof typeof yourTask;

const spokenTasks = {
  ...yourTask,
  enterOrMove: 'Enter or move a piece',
  roll: 'Roll the dice, with R',
  confirm: 'Choose Done, with D, or Undo, with U',
};

const events: Record<GameEvent['kind'], (event: Told) => string> = {
  placed: ({ who, to, race }) => `${subject(who)} ${race ? 'entered' : 'placed'} a piece on ${to}.`,
  moved: ({ who, from, to, via }) =>
    via.length > 0
      ? `${subject(who)} leapt from ${from} over ${count(via.length + 1, 'piece')}, by way of ${all(via)}, to ${to}.`
      : `${subject(who)} moved from ${from} to ${to}.`,
  borne_off: ({ who, from }) => `${subject(who)} brought a piece home from ${from}.`,
  captured: (told) => `${subject(told.who)} took ${lostPieces(told)}.`,
  hit: (told) => `${subject(told.who)} sent ${lostPieces(told)} back to the start.`,
  bound: (told) => `${subject(told.who)} bound ${lostPieces(told)}.`,
  freed: ({ lost }) => `The ${lost.length > 1 ? 'pieces' : 'piece'} on ${all(lost)} went free.`,
  rolled: ({ who, dice }) => `${subject(who)} rolled ${all(dice)}.`,
  again: ({ who, why }) => `${subject(who)} ${why}, and ${who ? 'plays' : 'play'} on.`,
  passed: ({ who, dice, why }) => `${subject(who)} could not play the ${all(dice)}: ${why}.`,
};

/** `players` is the winner, then the loser. */
function reason(code: string, players?: [Who, Who]): string {
  const [winner, loser] = players?.map(subject) ?? [];
  const reasons: Record<string, string> = {
    line: 'Three in a line.',
    captured: `${has(players?.[1])} too few pieces left.`,
    blocked: `${loser} cannot move.`,
    immobilised: `${winner} shut in the dux.`,
    home: `${winner} brought every piece home.`,
    stalemate: players
      ? `Stalemate. ${has(players[0])} more pieces.`
      : 'Stalemate, with equal pieces.',
    repetition: 'The same position came up three times.',
    'no-progress': 'Nothing was captured for too long.',
    resigned: `${loser} resigned.`,
    timeout: `${loser ?? 'A player'} ran out of time.`,
    agreed: 'Both players agreed.',
    abandoned: `${loser ?? 'A player'} left the match.`,
    adjudicated: 'The host decided the result.',
    unstated: 'The record does not say how.',
    aborted: 'The match was called off.',
    'too-long': 'The match reached the limit of steps.',
  };
  return reasons[code] ?? sentence(code);
}

export const play = {
  events,
  doing: {
    place: (to: string) => `place a piece on ${to}`,
    enter: (to: string) => `enter a piece on ${to}`,
    move: (from: string, to: string) => `move the piece on ${from} to ${to}`,
    bearOff: (from: string) => `bring the piece on ${from} home`,
    take: (at: string) => `take the piece on ${at}`,
  },
  limits: {
    range: (name: string, least: number, most: number) =>
      `Choose from ${least} to ${most} ${name.toLowerCase()}.`,
    bound: (name: string, note: string) => `The ${name} may be ${note}.`,
  },
  invite: {
    waiting: 'Waiting for an opponent',
    invited: 'You are invited',
    heading: 'Invite a friend',
    how: 'Send the link, or let them scan the code. The match begins when they take the seat.',
    link: 'Invitation link',
    code: 'The link as a QR code',
    copy: 'Copy',
    copied: 'It is copied.',
    copyYourself: 'It is selected: copy it from there.',
    share: 'Share…',
    cancel: 'Cancel the invitation',
    onlyHere:
      'This link works only on this computer. For other devices, open Ludus by its network address.',
    from: (host: string) => `${apart(host)} invites you`,
    terms: (game: string, side: Side, terms: string[]) => [game, ...terms, `You play ${side}`],
    join: 'Take the seat',
    orWatch: 'Or just stay on this page to watch.',
  },
  match: {
    tab: (headline: string, game: string, urgent: boolean) =>
      `${urgent ? '● ' : ''}${headline} · ${game}`,
    yourTurn: 'Your turn',
    turnOf: (name: string) => `${apart(name)} to play`,
    yourTask,
    spokenTask: (task: Task) => `${spokenTasks[task]}.`,
    theirTask: {
      place: 'Placing a piece…',
      move: 'Moving…',
      enter: 'Entering a piece…',
      enterOrMove: 'Moving…',
      reenter: 'Entering a hit piece…',
      confirm: 'Moving…',
      remove: 'Taking a piece…',
      moveOrRemove: 'Moving…',
      roll: 'Rolling…',
    },
    roll: 'Roll',
    done: 'Done',
    fromSetup: 'Set position',
    confirmFirst: 'Your dice are played. Press Done to end your turn.',
    undone: 'Undone.',
    youAgainst: (side: Side, name: string) => `You play ${side} against ${apart(name)}.`,
    pair: ({ white, black }: Record<Side, string>) => `${apart(white)} against ${apart(black)}.`,
    freeSeat: 'Free seat',
    present: 'Here',
    away: 'Away',
    thisDevice: 'On this device',
    youPlay: (side: Side) => `You, playing ${side}`,
    bot: (level: number) => levels[level - 1] ?? '',
    hinted: (doing: string) => `Hint: ${doing}.`,
    overtaken: 'The match moved on before that step arrived.',
    takenBack: 'The last move was taken back.',
    whichWay: 'Which way?',
    way: (hits: string[]) => (hits.length > 0 ? `Hit on ${all(hits)}` : 'Hit nothing'),
  },
  outlook: {
    win: (who: Who) => (who === undefined ? 'you win' : `${apart(who)} wins`),
    draw: 'it is a draw',
    count: (verdict: string, moves: number) =>
      `Without a capture, ${verdict} in ${count(moves, 'move')}.`,
    repetition: (verdict: string) => `If the position repeats once more, ${verdict}.`,
    reallyRepeat: (verdict: string) => `This repeats a position for the third time, so ${verdict}.`,
    repeat: 'Play it anyway',
  },
  actions: {
    takeback: 'Take back',
    undo: 'Undo',
    hint: 'Hint',
    draw: 'Offer a draw',
    abort: 'Abort',
    resign: 'Resign',
    reallyResign: 'Resign this match?',
    rematch: 'Rematch',
    toRematch: 'See the rematch',
    newGame: 'New game',
    seekAgain: 'Find another opponent',
    record: 'Record',
  },
  offers: {
    own: {
      draw: 'You offered a draw.',
      takeback: 'You asked to take back.',
      rematch: 'You offered a rematch.',
    },
    theirs: (kind: OfferKind, name: string) =>
      kind === 'takeback'
        ? `${apart(name)} asks to take back.`
        : `${apart(name)} offers a ${kind}.`,
    accept: 'Accept',
    decline: 'Decline',
    withdraw: 'Withdraw',
    gone: 'Your offer is no longer open.',
    firstTurn: (left: string) => `${left} left for a first turn, or the match is called off.`,
    firstTurnOrLoss: (left: string) => `${left} left to finish this turn, or the match is lost.`,
    winUnlessBegun: (left: string) => `Your opponent has ${left} to begin, or you win.`,
    noShow: (left: string) => `Your opponent is not here. The match is called off in ${left}.`,
    firstTurnSpoken: (ms: number) =>
      `You have ${count(Math.round(ms / 1000), 'second')} for your first turn.`,
    claimIn: (left: string) => `Your opponent is away. You can claim the match in ${left}.`,
    left: 'Your opponent left.',
    claimWin: 'Claim the win',
    claimDraw: 'Call it a draw',
  },
  result: {
    youWin: 'You win',
    youWon: 'You won',
    youLost: 'You lost',
    wins: (name: string) => `${apart(name)} wins`,
    draw: 'Draw',
    void: 'No result',
    reason,
  },
  board: {
    name: 'Board',
    keys: (dice: boolean) =>
      `Arrows move, N goes to the next choice, Enter chooses${dice ? ', R rolls' : ''}.`,
    empty: 'empty',
    rosette: 'rosette',
    pieces: (side: Side, number: number, mark?: PieceMark) => {
      if (mark === 'dux') return `${side} dux`;
      return number > 1 ? `${number} ${side} pieces` : `${side} piece${mark ? `, ${mark}` : ''}`;
    },
    theirs: (side: Side, name: string) => `${side}’s ${name}`,
    trayName: (kind: 'hand' | 'off', race: boolean) =>
      (race ? { hand: 'Start', off: 'Home' } : { hand: 'In hand', off: 'Captured' })[kind],
    tray: (side: Side, name: string, number: number, hit: number) =>
      `${name}, ${count(number, `${side} piece`)}${hit > 0 ? `, ${hit} hit` : ''}`,
    stack: (name: string, number: number, mark?: PieceMark) => {
      const note = number > 1 ? `${number} pieces` : mark;
      return note ? `${name} (${note})` : name;
    },
    standing: (side: Side, places: string[]) =>
      `${sides[side]} ${places.length > 0 ? `on ${all(places)}` : 'has no piece on the board'}.`,
    roles: {
      movable: 'can move',
      selected: 'selected',
      target: 'move here',
      far: 'move here with several dice',
      victim: 'take this piece',
      vacant: 'place here',
    },
    canGo: (places: string[]) => `Selected. It can go to ${any(places)}.`,
    putDown: 'Put down.',
    cannotMove: 'That piece has no move now. Try a place to learn why.',
    pickFirst: 'First choose one of your pieces.',
    notYourWay: 'Your pieces cannot go there.',
  },
  tabs: { steps: 'Steps', chat: 'Chat', rules: 'Rules', dice: 'Dice' },
  steps: {
    list: 'Steps played',
    none: 'No steps yet.',
    type: 'Type a step',
    play: 'Play',
    first: 'First position',
    previous: 'Previous step',
    next: 'Next step',
    last: 'Last position',
    latest: 'Back to play',
    backInPlay: 'The latest position is shown again.',
    lookFirst: 'That was an earlier position. Here is the latest: play again if the step suits it.',
    slider: 'Replay',
    at: (ply: number, length: number) => `Step ${ply} of ${length}`,
    rolled: 'rolled',
  },
  chat: {
    lines: 'Messages',
    playersRoom: 'Only the two players read this.',
    spectatorsRoom: 'Spectators’ room. The players can read it after the match.',
    spectator: 'spectator',
    write: 'Write a message',
    send: 'Send',
    mute: 'Mute my opponent',
    said: (name: string, line: string) => `${apart(name)} says: ${line}`,
  },
  dice: {
    thrown: (dice: number[], left: number[]) =>
      `Rolled ${all(dice)}${left.length > 0 ? `; to play: ${all(left)}` : ''}`,
    left: (dice: number[]) => `Still to play: ${all(dice)}.`,
    checking: 'Checking the dice…',
    fair: (rolls: number) => `The dice check out: ${count(rolls, 'roll')} redone in this browser.`,
    unfair: 'The dice could not be confirmed.',
    noProof: 'This record has no proof of its dice, so they are shown as it gives them.',
    expected: 'Expected',
    meaning:
      'The server commits to a secret seed before the first roll and reveals it at the end. Each roll must follow from that seed and from random numbers that the players sent.',
    tally: ({ value, seen, expected }: Tally) =>
      `${value}: white ${seen.white}, expected ${expected.white.toFixed(1)}; ` +
      `black ${seen.black}, expected ${expected.black.toFixed(1)}.`,
  },
};
