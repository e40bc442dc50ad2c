// Every word of the interface. A translation is another object of this shape.
// Names of games, rules pages and the reasons for refusals come from the server.

import type { GameEntry, GameEvent, OfferKind, Side, TimeControl } from '@ludus/client';
import type { Tally } from './replay/tally.js';

const language = 'en-GB';
const sides: Record<Side, string> = { white: 'White', black: 'Black' };

const all = (items: (string | number)[]): string =>
  new Intl.ListFormat(language).format(items.map(String));
const any = (items: string[]): string =>
  new Intl.ListFormat(language, { type: 'disjunction' }).format(items);
const count = (number: number, noun: string): string =>
  `${number} ${noun}${number === 1 ? '' : 's'}`;
const twoDigits = (number: number): string => String(number).padStart(2, '0');
/** Keeps a name in a right-to-left script from reordering the words around it. */
const apart = (name: string): string => `\u2068${name}\u2069`;

/** A clause from the server, as a sentence. A place's name, such as `d7`, keeps its case. */
function sentence(clause: string): string {
  const capital = clause.replace(/^[a-z](?=[a-z']|\s(?!is ))/, (letter) => letter.toUpperCase());
  return /[.!?]$/.test(capital) ? capital : `${capital}.`;
}

function clock(control: TimeControl | undefined): string {
  if (!control) return 'No clock';
  if ('days' in control) return `${count(control.days, 'day')} a turn`;
  const { initial_ms: initial, increment_ms: increment } = control;
  const start = initial % 60_000 === 0 ? `${initial / 60_000} min` : `${initial / 1000} s`;
  return increment ? `${start} + ${increment / 1000} s` : start;
}

function time(ms: number, tenths = false): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  if (hours > 0) return `${hours}:${twoDigits(minutes % 60)}:${twoDigits(seconds % 60)}`;
  return `${minutes}:${twoDigits(seconds % 60)}${tenths ? `.${Math.floor(ms / 100) % 10}` : ''}`;
}

function gameFacts({ kind, minutes, complexity }: GameEntry): string {
  const kinds = { duel: 'Duel', hunt: 'Hunt', race: 'Dice race' };
  const depth = ['Easy', 'Medium'][complexity - 1] ?? 'Deep';
  return `${kinds[kind]} · ${minutes} min · ${depth}`;
}

/** A player's name, or undefined for the reader. */
export type Who = string | undefined;

const subject = (who: Who): string => (who === undefined ? 'You' : apart(who));
const has = (who: Who): string => `${subject(who)} ${who === undefined ? 'have' : 'has'}`;

interface Told {
  who: Who;
  from: string;
  to: string;
  race: boolean;
  dice: number[];
  why: string;
}

const events: Record<GameEvent['kind'], (event: Told) => string> = {
  placed: ({ who, to, race }) => `${subject(who)} ${race ? 'entered' : 'placed'} a piece on ${to}.`,
  moved: ({ who, from, to }) => `${subject(who)} moved from ${from} to ${to}.`,
  borne_off: ({ who, from }) => `${subject(who)} brought a piece home from ${from}.`,
  captured: ({ who, from }) => `${subject(who)} took the piece on ${from}.`,
  hit: ({ from }) => `The piece on ${from} goes back to the start.`,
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
    aborted: 'The match was called off.',
    'too-long': 'The match reached the limit of steps.',
  };
  return reasons[code] ?? sentence(code);
}

export const text = {
  language,
  sides,
  sentence,
  clock,
  time,
  gameFacts,
  events,
  wordmark: 'LVDVS',
  cancel: 'Cancel',
  loading: 'Loading',
  failed: 'That could not be opened',
  toGames: 'Choose a game',
  notices: 'Notices',
  announcements: 'Announcements',
  tabTitle: (screen?: string) =>
    screen ? `${screen} · Ludus` : 'Ludus · Board games of the Roman world',
  date: (ms: number) => new Date(ms).toLocaleDateString(language, { dateStyle: 'medium' }),
  watching: (number: number) => `${number}\u00a0watching`,
  counted: (heading: string, number: number) => (number > 0 ? `${heading} (${number})` : heading),
  ruleSet: (name: string, parameters: string[]) => {
    const words = parameters.map((each) =>
      /^\d+$/.test(each) ? count(Number(each), 'piece') : each.replace('x', '×'),
    );
    return words.length > 0 ? `${name} (${words.join(', ')})` : name;
  },

  nav: { home: 'All games', games: 'Games', past: 'Past matches', you: 'You' },
  link: {
    lost: 'Connection lost. Reconnecting…',
    back: 'Connected again.',
    unreachable: 'The server cannot be reached just now.',
    forgotten: 'This server no longer knows you, so you are here as a new guest.',
  },
  home: {
    heading: 'Board games of the Roman world',
    lead: 'Pick a game and play at once.',
    free: 'There is nothing to sign up for.',
    yourTurn: '● Your turn',
    rules: 'How to play',
    rulesAndSizes: 'Rules and sizes',
    history: 'History',
    motto: ['Venari', 'lavari', 'ludere', 'ridere', 'occest', 'vivere'],
    mottoMeaning:
      '“To hunt, to bathe, to play, to laugh: that is living.” From a game board in the forum of Timgad.',
  },
  start: {
    bot: 'Play a bot',
    friend: 'Invite a friend',
    seek: 'Find an opponent',
    local: 'Two on this device',
  },
  terms: {
    name: 'Your next match',
    change: 'Change',
    brief: (level: number, side?: Side) => [`Bot ${level}`, side ? sides[side] : 'Sides by lot'],
    level: 'Bot',
    levels: ['1 · Gentle', '2 · Casual', '3 · Keen', '4 · Strong', '5 · Master'],
    side: 'Your side',
    byLot: 'By lot',
    clock: 'Clock',
    custom: 'Other…',
    minutes: 'Minutes',
    increment: 'Seconds added',
  },
  options: { sound: 'Sound', autoRoll: 'Roll for me', listed: 'List in the lobby' },
  lobby: {
    own: 'Your matches',
    open: 'Open seats',
    live: 'Being played',
    featured: 'Featured match',
    noneOpen: 'Nobody is waiting just now. Choose “Find an opponent” on a game to be the first.',
    noneLive: 'No listed match is being played just now.',
    join: 'Join',
    play: 'Play',
    watch: 'Watch',
    waiting: 'Seat free',
    theirTurn: 'Their turn',
    newer: 'Newer matches',
    older: 'Older matches',
    page: (page: number, pages: number) => `Page ${page} of ${pages}`,
    versus: (white: string, black: string) => `${apart(white)} v ${apart(black)}`,
    atOneDevice: (name: string) => `${apart(name)}, two on one device`,
    glance: (open: number, live: number) =>
      [open > 0 && `${count(open, 'seat')} open`, live > 0 && `${live} being played`]
        .filter(Boolean)
        .join(' · '),
    seekers: (number: number) => `${count(number, 'player')} waiting`,
    seeking: (game: string, terms: string) => `Looking for an opponent: ${game} · ${terms}`,
  },
  invite: {
    waiting: 'Waiting for an opponent',
    invited: 'You are invited',
    heading: 'Invite a friend',
    how: 'Send the link, or let them scan the code. The match begins when they take the seat.',
    link: 'Invitation link',
    code: 'The link as a QR code',
    copy: 'Copy',
    copied: 'The link is copied.',
    copyYourself: 'The link is selected: copy it from there.',
    share: 'Share…',
    cancel: 'Cancel the invitation',
    onlyHere:
      'This link works only on this computer. For other devices, open Ludus by its network address.',
    from: (host: string) => `${apart(host)} invites you`,
    terms: (game: string, side: Side, terms: string) => [game, terms, `You play ${side}`],
    join: 'Take the seat',
    orWatch: 'Or just stay on this page to watch.',
  },
  match: {
    tab: (headline: string, game: string, urgent: boolean) =>
      `${urgent ? '● ' : ''}${headline} · ${game}`,
    yourTurn: 'Your turn',
    turnOf: (name: string) => `${apart(name)} to play`,
    yourTask: {
      place: 'Place a piece',
      move: 'Move a piece',
      enter: 'Enter your hit piece',
      remove: 'Take an enemy piece',
      roll: 'Tap the board to roll',
    },
    theirTask: {
      place: 'Placing a piece…',
      move: 'Moving…',
      enter: 'Entering a hit piece…',
      remove: 'Taking a piece…',
      roll: 'Rolling…',
    },
    roll: 'Roll',
    freeSeat: 'Free seat',
    present: 'Here',
    away: 'Away',
    thisDevice: 'On this device',
    youPlay: (side: Side) => `You, playing ${side}`,
    bot: (level: number) => `Bot, level ${level}`,
    hinted: (step: string) => `Hint: ${step}`,
    overtaken: 'The match moved on before that step arrived.',
    takenBack: 'The last move was taken back.',
    whichWay: 'Which way?',
    way: (hits: string[]) => (hits.length > 0 ? `Hit on ${all(hits)}` : 'Hit nothing'),
  },
  actions: {
    takeback: 'Take back',
    hint: 'Hint',
    draw: 'Offer a draw',
    abort: 'Abort',
    resign: 'Resign',
    reallyResign: 'Resign this match?',
    rematch: 'Rematch',
    toRematch: 'See the rematch',
    newGame: 'New game',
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
    claimIn: (left: string) => `Your opponent is away. You can claim the match in ${left}.`,
    left: 'Your opponent has left.',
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
    pieces: (side: Side, number: number) =>
      number > 1 ? `${number} ${side} pieces` : `${side} piece`,
    theirs: (side: Side, name: string) => `${side}’s ${name}`,
    trayName: (kind: 'hand' | 'off', race: boolean) =>
      (race ? { hand: 'Start', off: 'Home' } : { hand: 'In hand', off: 'Captured' })[kind],
    tray: (side: Side, name: string, number: number, hit: number) =>
      `${name}, ${count(number, `${side} piece`)}${hit > 0 ? `, ${hit} hit` : ''}`,
    stack: (name: string, number: number) => (number > 1 ? `${name} (${number} pieces)` : name),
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
    checking: 'Checking the dice…',
    fair: (rolls: number) => `The dice check out: ${count(rolls, 'roll')} redone in this browser.`,
    unfair: 'The dice could not be confirmed.',
    expected: 'Expected',
    meaning:
      'The server commits to a secret seed before the first roll and reveals it at the end. Each roll must follow from that seed and from random numbers that the players sent.',
    tally: ({ value, seen, expected }: Tally) =>
      `${value}: white ${seen.white}, expected ${expected.white.toFixed(1)}; ` +
      `black ${seen.black}, expected ${expected.black.toFixed(1)}.`,
  },
  past: {
    title: 'Past matches',
    none: 'Your finished matches will be here, to replay step by step.',
    more: 'Show older matches',
  },
  record: {
    title: 'Open a record',
    lead: 'Replay a game from its record, and check its dice.',
    file: 'Choose a file',
    paste: 'Or paste the record',
    open: 'Open',
    another: 'Open another record',
    tooLarge: 'That is too large for a record, which has at most 1 MiB.',
  },
  you: {
    title: 'Name and settings',
    name: 'Your name',
    save: 'Save',
    renamed: 'Your name is saved.',
    guest: 'You play as a guest, whom this browser remembers.',
    here: 'On this device',
    theme: 'Colours',
    themes: { auto: 'As the device', light: 'Light', dark: 'Dark' },
    elsewhere: 'Another device',
    transfer:
      'To take your name and matches along, make a code here and enter it on this page there.',
    makeCode: 'Make a code',
    code: 'Your code',
    codeLife: (minutes: number) =>
      `It works once, within ${count(minutes, 'minute')}. Show it to nobody.`,
    haveCode: 'Enter a code',
    useCode: 'Use the code',
    replaces: (name: string) =>
      `This browser then forgets ${apart(name)}, and that guest’s matches.`,
    licences: 'Licences of the libraries and the typeface',
    noStorage: 'This browser does not let the page remember who you are.',
  },
};
