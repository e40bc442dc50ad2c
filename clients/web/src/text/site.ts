// The words of the frame, the shelf and the plain pages.

import type { GameEntry, Side } from '@ludus/client';
import { apart, count, language, levels, sides } from './phrases.js';

function gameFacts({ kind, minutes, complexity }: GameEntry): string {
  const kinds = { duel: 'Duel', hunt: 'Hunt', race: 'Dice race' };
  const depth = ['Easy', 'Medium'][complexity - 1] ?? 'Deep';
  return `${kinds[kind]} · ${minutes} min · ${depth}`;
}

export const site = {
  gameFacts,
  cancel: 'Cancel',
  loading: 'Loading',
  failed: 'That could not be opened',
  toGames: 'Choose a game',
  notices: 'Notices',
  announcements: 'Announcements',
  date: (ms: number) => new Date(ms).toLocaleDateString(language, { dateStyle: 'medium' }),
  watching: (number: number) => `${number}\u00a0watching`,
  counted: (heading: string, number: number) => (number > 0 ? `${heading} (${number})` : heading),
  ruleSet: (name: string, parameters: string[]) => {
    const words = parameters.map((each) =>
      /^\d+$/.test(each) ? count(Number(each), 'piece') : each.replace('x', '×'),
    );
    return words.length > 0 ? `${name} (${words.join(', ')})` : name;
  },

  nav: {
    home: 'All games',
    games: 'Games',
    learn: 'Learn',
    clubs: 'Clubs',
    ratings: 'Ratings',
    past: 'History',
    analyse: 'Analyse',
    analysisOf: (game: string) => `Analysis board: ${game}`,
    analyseDiagram: 'Try this position on the analysis board',
    you: 'You',
    about: 'About this server, and privacy',
    moderation: 'Moderation',
  },
  link: {
    lost: 'Connection lost. Reconnecting…',
    back: 'Connected again.',
    offline: 'The server cannot be reached. This page will come back by itself when it can.',
    inLine: 'Waiting in line for the server…',
    unreachable: 'The server cannot be reached just now.',
    notLoaded: 'This part of the page could not be fetched. The server may be away, or updated.',
    reload: 'Load the page again',
    forgotten: 'You were signed out or forgotten, so you are here as a new guest.',
  },
  home: {
    heading: 'Board games of the Roman world',
    lead: 'Pick a game and play at once.',
    free: 'No sign-up is needed.',
    yourTurn: '● Your turn',
    rules: 'Rules',
    otherRules: 'Other rules',
    startHere: 'Start here',
    history: 'History',
    daily: 'Today’s puzzle',
    dailyTask: (game: string, side: Side) => `${game}: find the best move for ${side}.`,
    solve: 'Solve it',
    morePuzzles: 'More puzzles',
    onPaper: 'Print a board, the rules and puzzles',
    learnFirst: 'New to this game? Learn it',
  },
  family: {
    lead: 'No ancient rules survive whole, so people play it in several ways. The shelf will offer the one that you choose.',
    choice: 'Rules to play by',
    usual: 'Usual',
    facts: (by: string, minutes: number) => [by, `${minutes}\u00a0min`],
    rulesOf: (name: string) => `How to play: ${name}`,
    known: 'What is known',
    link: 'Other rules for this game, and what is known of it',
  },
  start: {
    open: 'Play',
    bot: 'Play a bot',
    friend: 'Invite a friend',
    seek: 'Find an opponent',
    local: 'Two on this device',
  },
  terms: {
    name: 'Your next match',
    change: 'Change',
    brief: (level: number, side?: Side) => [`Bot ${level}`, side ? sides[side] : 'Sides by lot'],
    game: 'Game',
    level: 'Bot',
    levels: levels.map((word, index) => `${index + 1} · ${word}`),
    side: 'Your side',
    byLot: 'By lot',
    clock: 'Clock',
    custom: 'Other…',
    minutes: 'Minutes',
    increment: 'Seconds added',
  },
  options: { sound: 'Sound', autoRoll: 'Roll for me', listed: 'List in the lobby', rated: 'Rated' },
  lobby: {
    own: 'Your matches',
    open: 'Open seats',
    live: 'Being played',
    featured: 'Featured match',
    showcase: { recent: 'Lately played', notable: 'Worth replaying' },
    lasting: 'Looking for an opponent',
    lasts: 'You can leave. It waits for up to a week.',
    more: (number: number) => `Show ${number} more`,
    fewer: 'Show fewer',
    join: 'Join',
    play: 'Play',
    watch: 'Watch',
    waiting: 'Seat free',
    theirTurn: 'Their turn',
    newer: 'Newer matches',
    older: 'Older matches',
    page: (page: number, pages: number) => `Page ${page} of ${pages}`,
    versus: 'v',
    atOneDevice: (name: string) => `${apart(name)}, two on one device`,
    glance: (live: number) => `${live} being played`,
    seekers: (number: number) => `${count(number, 'player')} waiting`,
    seeking: (game: string, terms: string[]) =>
      `Looking for an opponent: ${[game, ...terms].join(' · ')}`,
  },
  embed: {
    share: 'Share',
    link: 'Link to this page',
    lead: 'To show it on another site, paste this into a page there.',
    snippet: 'Snippet for another site',
  },
  past: {
    title: 'Past matches',
    none: 'Your finished matches will be here, to replay step by step.',
    more: 'Show older matches',
  },
  you: {
    title: 'Account and settings',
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
    playedBefore: 'Have you played here in the browser?',
    carryOver: 'Bring my matches',
    noStorage: 'This browser does not let the page remember who you are.',
  },
};
