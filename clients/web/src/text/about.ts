export const about = {
  contact: 'Contact',
  pages: { imprint: 'Imprint', privacy: 'Privacy' },
  stored: {
    title: 'What Ludus stores',
    lead: 'Ludus has no advertising and no tracking, and asks for no mail address.',
    guest: (days: number) =>
      `For a guest: a name, a secret for each device, your lessons and puzzles, and whom you have blocked. A guest who has neither played nor been in a club is forgotten after ${days} days away. Others are kept.`,
    account:
      'For an account: the same, a hash of your password, and your ratings. They are kept until you delete it.',
    matches: (days: number) =>
      `Matches are kept for good, with their players’ names and their chat. Anyone who has a match’s link can see its moves. One that was called off goes after ${days} days.`,
    clubs: (days: number) =>
      `A club keeps its members’ names, results and homework until its host closes it, or it has not been used for ${days} days. A tournament’s results are kept for good.`,
    notices: (days: number) =>
      `A result stays in your inbox for up to ${days} days. If you turn notifications on, the address of your browser’s push service is kept until you turn them off or sign out. That service learns when a notification is sent, but cannot read it.`,
    reports: (days: number) =>
      `Reports, with the chat that they are about, and the log of the moderators are kept for ${days} days.`,
    address:
      'Your network address is used to limit abuse. A short hash of it is kept with a match or a search for an opponent until that ends, and with a club that you open.',
    browser:
      'Your browser keeps your secret and your settings. Two cookies keep a copy of that secret, so that you do not lose your matches.',
    deletion:
      'Deleting an account removes all of this, and takes your name and chat out of your matches. A guest can register first, and then delete. The operator’s backups and logs may keep things for longer.',
  },
};
