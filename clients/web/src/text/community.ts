// The words for playing across days, and for dealing with a nuisance.

import { apart } from './phrases.js';

export const inbox = {
  title: 'Inbox',
  count: (count: number) => `Inbox: ${count} waiting`,
  empty: 'Nothing is waiting for you.',
  kinds: {
    turn: 'Your turn',
    offer: 'Offers',
    challenge: 'Challenges',
    result: 'Finished while you were away',
  },
  next: (count: number) => `Next match (${count})`,
  accountOffer: 'Only this browser knows you. An account keeps your matches safe.',
};

export const push = {
  offer: 'Get a notification when it is your turn?',
  accept: 'Notify me',
  option: 'Notifications',
  denied: 'This browser does not allow notifications here. You can change that in its settings.',
  turn: (name: string) => `Your turn against ${apart(name)}`,
  lowTime: (name: string) => `Little time is left in your match with ${apart(name)}`,
  began: (name: string) => `Your match with ${apart(name)} has begun`,
  challenge: (name: string) => `${apart(name)} challenges you`,
};

export const concern = {
  about: (name: string) => `Block or report ${apart(name)}`,
  block: 'Block',
  unblock: 'Unblock',
  blockLead: 'A blocked player cannot write to you or get a match with you, and is not told.',
  blocked: (name: string) => `${apart(name)} is blocked.`,
  unblocked: (name: string) => `${apart(name)} is no longer blocked.`,
  list: 'Blocked players',
  note: 'A note for the moderators, if you like',
  reportLine: 'Report this line',
  reportChat: 'Report their chat',
  reportName: 'Report their name',
  reported: 'Thank you. The moderators have your report.',
};
