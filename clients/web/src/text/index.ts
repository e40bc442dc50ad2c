// Every word of the interface is in this folder. A translation is another folder like it.
// Names of games, rules pages and the reasons for refusals come from the server.

import { account, challenges, ratings } from './account.js';
import { club } from './club.js';
import { concern, inbox, push } from './community.js';
import { tournament } from './tournament.js';
import { naming, news } from './news.js';
import { clock, language, sentence, sides, time } from './phrases.js';
import { play } from './play.js';
import { record } from './record.js';
import { review } from './review.js';
import { site } from './site.js';

export type { Task, Who } from './play.js';

export const text = {
  language,
  sides,
  sentence,
  clock,
  time,
  ...site,
  ...play,
  club,
  tournament,
  account,
  ratings,
  challenges,
  news,
  naming,
  record,
  review,
  inbox,
  push,
  concern,
};
