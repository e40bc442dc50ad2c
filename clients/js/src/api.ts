import { LudusError } from './error.js';
import { parseObject } from './json.js';
import type {
  AnalysisQuery,
  AnalysisReport,
  Attempt,
  AttemptQuery,
  Catalogue,
  Courses,
  ErrorMessage,
  ExportPage,
  Health,
  FamilyPage,
  Leaderboard,
  Lobby,
  MatchReport,
  ModerationPage,
  Order,
  OrderReceipt,
  PastMatches,
  Positions,
  PositionsQuery,
  Profile,
  PuzzleAttempt,
  PuzzlePage,
  PuzzleQuery,
  PuzzleSets,
  RatingHistory,
  RecordQuery,
  Results,
  ReviewProgress,
  ReviewQuery,
  ReviewReport,
  RuleSet,
  Showcase,
  SiteInfo,
  TournamentList,
} from './protocol.js';
import { randomHex } from './random.js';
import { serverUrl } from './urls.js';

const TIMEOUT_MS = 30_000;
const REVIEW_POLL_MS = 250;

export interface ReviewOptions {
  /** Told how many of the game's steps are reviewed, after each answer. */
  onProgress?: (done: number, total: number) => void;
  /** Told next, while the review waits its turn, about how many others come first. */
  onWaiting?: (ahead: number) => void;
  /**
   * Ends the wait, with the signal's reason. The server still finishes and keeps the review.
   * Naming the type AbortSignal would make users load the types of the DOM or of Node.
   */
  signal?: { throwIfAborted(): void };
}

/** What a file of records may leave open. */
export type RecordChoice = Pick<PositionsQuery, 'rules' | 'game'>;

export type ModerationList =
  'players' | 'matches' | 'archive' | 'clubs' | 'reports' | 'closed-reports' | 'chat' | 'log';

interface ModerationQuery {
  /** A moderator's. */
  token: string | undefined;
  search?: string;
  page?: number;
}

interface Call {
  /** Sent as JSON, unless it is bytes. */
  body?: object;
  token?: string | undefined;
  asker?: string | undefined;
}

interface PageQuery {
  before?: number;
  token?: string;
}

interface SeasonQuery {
  /** A host's. */
  token: string | undefined;
  season?: number;
}

function seasonPath(club: string, file: string, { season = 0 }: SeasonQuery): string {
  return `/api/clubs/${encodeURIComponent(club)}/${file}?season=${season}`;
}

function playerPath(nameOrId: string): string {
  return `/api/players/${encodeURIComponent(nameOrId)}`;
}

/** From a page on another origin, a header of our own would need leave for each request. */
function isCrossOrigin(server: string): boolean {
  const { location } = globalThis as { location?: { origin: string } };
  return location !== undefined && location.origin !== new URL(server).origin;
}

/** A server's HTTP routes. They need no connection and no identity. */
export class Api {
  readonly server: string;
  /** Lets the server tell this caller from others on its address, and serve them in turn. */
  readonly #asker: string | undefined;
  readonly #inLanguage: string;

  /** `language` is that of the games' names, their pages and the lessons. */
  constructor(server: string, language?: string) {
    this.#inLanguage = language ? `?lang=${encodeURIComponent(language)}` : '';
    this.server = serverUrl(server);
    this.#asker = isCrossOrigin(this.server) ? undefined : randomHex();
  }

  health(): Promise<Health> {
    return this.#json('/healthz');
  }

  games(): Promise<Catalogue> {
    return this.#json(`/api/games${this.#inLanguage}`);
  }

  ruleSet(rules: string): Promise<RuleSet> {
    return this.#json(`/api/games/${encodeURIComponent(rules)}${this.#inLanguage}`);
  }

  /** The other ways to play a rule set's game, and what is known of it. */
  family(rules: string): Promise<FamilyPage> {
    return this.#json(`/api/games/${encodeURIComponent(rules)}/family${this.#inLanguage}`);
  }

  lessons(): Promise<Courses> {
    return this.#json(`/api/lessons${this.#inLanguage}`);
  }

  tryLesson(query: AttemptQuery): Promise<Attempt> {
    return this.#json(`/api/lessons/attempts${this.#inLanguage}`, { body: query });
  }

  puzzleSets(): Promise<PuzzleSets> {
    return this.#json('/api/puzzles');
  }

  puzzles(rules: string, page = 0): Promise<PuzzlePage> {
    return this.#json(`/api/puzzles/${encodeURIComponent(rules)}?page=${page}`);
  }

  tryPuzzle(rules: string, query: PuzzleQuery): Promise<PuzzleAttempt> {
    return this.#json(`/api/puzzles/${encodeURIComponent(rules)}/attempts`, { body: query });
  }

  lobby(page = 0): Promise<Lobby> {
    return this.#json(`/api/lobby?page=${page}`);
  }

  /** Recent and notable finished public matches. */
  showcase(): Promise<Showcase> {
    return this.#json('/api/showcase');
  }

  /** The server's name, contact, imprint and privacy page. */
  site(): Promise<SiteInfo> {
    return this.#json('/api/site');
  }

  moderationList(list: ModerationList, query: ModerationQuery): Promise<ModerationPage> {
    const { token, search = '', page = 0 } = query;
    return this.#json(`/api/moderation/${list}?search=${encodeURIComponent(search)}&page=${page}`, {
      token,
    });
  }

  moderate(order: Order, token: string | undefined): Promise<OrderReceipt> {
    return this.#json('/api/moderation', { body: order, token });
  }

  match(id: string): Promise<MatchReport> {
    return this.#json(`/api/matches/${encodeURIComponent(id)}`);
  }

  /** A match as the text of a record. */
  record(id: string): Promise<string> {
    return this.#text(`/api/matches/${encodeURIComponent(id)}/record`);
  }

  /** `before` is the `next` of the page before. The player's own `token` adds unlisted matches. */
  pastMatches(player: string, page: PageQuery = {}): Promise<PastMatches> {
    return this.#page(`${playerPath(player)}/matches`, page);
  }

  /** The same page, as records. */
  exportPage(player: string, page: PageQuery = {}): Promise<ExportPage> {
    return this.#page(`${playerPath(player)}/export`, page);
  }

  profile(name: string): Promise<Profile> {
    return this.#json(playerPath(name));
  }

  ratingHistory(name: string, rules: string): Promise<RatingHistory> {
    return this.#json(`${playerPath(name)}/ratings?rules=${encodeURIComponent(rules)}`);
  }

  leaderboard(rules: string): Promise<Leaderboard> {
    return this.#json(`/api/leaderboards/${encodeURIComponent(rules)}`);
  }

  tournaments(): Promise<TournamentList> {
    return this.#json('/api/tournaments');
  }

  /** Its whole table, during it and after it. */
  tournament(id: string): Promise<Results> {
    return this.#json(`/api/tournaments/${encodeURIComponent(id)}`);
  }

  clubResults(club: string, query: SeasonQuery): Promise<Results> {
    return this.#json(seasonPath(club, 'results', query), query);
  }

  /** As CSV. Reading it drops the byte order mark that Excel needs, so this puts it back. */
  async clubTable(club: string, query: SeasonQuery): Promise<string> {
    return `\uFEFF${await this.#text(seasonPath(club, 'results.csv', query), query)}`;
  }

  /** The finished games, as the text of one file of records. */
  clubGames(club: string, query: SeasonQuery & { round?: number }): Promise<string> {
    return this.#text(`${seasonPath(club, 'games', query)}&round=${query.round ?? 0}`, query);
  }

  /** The position after each step. A long game takes several requests, which this joins. */
  positions(query: PositionsQuery): Promise<Positions> {
    return allFrames((more) => this.#json('/api/positions', { body: { ...query, ...more } }));
  }

  /** The same for a file as it was saved: in any encoding, with several games, or a zip. */
  openRecord(file: Uint8Array, choice: RecordChoice = {}): Promise<Positions> {
    return allFrames((more) => {
      const given = Object.entries({ ...choice, ...more }).filter(
        ([, value]) => value !== undefined,
      );
      const query = given.map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
      return this.#json(`/api/positions?${query.join('&')}`, { body: file });
    });
  }

  /** A game with its variations and comments, as the text of a record. */
  writeRecord(query: RecordQuery): Promise<string> {
    return this.#text('/api/records', { body: query });
  }

  analysis(query: AnalysisQuery): Promise<AnalysisReport> {
    return this.#json('/api/analysis', { body: query });
  }

  /** Asks until the server has reviewed the game. */
  async review(query: ReviewQuery, options: ReviewOptions = {}): Promise<ReviewReport> {
    for (;;) {
      options.signal?.throwIfAborted();
      const progress = await this.#json<ReviewProgress>('/api/review', { body: query });
      options.signal?.throwIfAborted();
      options.onProgress?.(progress.done, progress.total);
      if (progress.ahead !== undefined) options.onWaiting?.(progress.ahead);
      if (progress.review) return progress.review;
      await new Promise((resolve) => setTimeout(resolve, REVIEW_POLL_MS));
    }
  }

  #page<Body>(path: string, { before, token }: PageQuery): Promise<Body> {
    return this.#json(before === undefined ? path : `${path}?before=${before}`, { token });
  }

  async #json<Body>(path: string, call?: Call): Promise<Body> {
    const body = parseObject(await this.#text(path, call));
    if (body) return body as Body;
    throw new LudusError('bad_response', `${this.server}${path} did not answer with JSON`);
  }

  async #text(path: string, call: Call = {}): Promise<string> {
    const url = this.server + path;
    const { status, text } = await exchange(url, { ...call, asker: this.#asker });
    if (status === 200) return text;
    const { code, message, fault, reasons }: Partial<ErrorMessage> = parseObject(text) ?? {};
    const why = message ?? `${url} answered with ${status}`;
    throw new LudusError(code ?? 'bad_response', why, false, fault, reasons);
  }
}

async function allFrames(
  ask: (more?: Pick<PositionsQuery, 'since' | 'game'>) => Promise<Positions>,
): Promise<Positions> {
  const whole = await ask();
  let last = whole.frames.at(-1);
  while (last && last.ply < whole.steps.length) {
    const { frames } = await ask({ since: last.ply + 1, ...(whole.game && { game: whole.game }) });
    whole.frames.push(...frames);
    last = frames.at(-1);
  }
  return whole;
}

async function exchange(url: string, call: Call): Promise<{ status: number; text: string }> {
  const headers: Record<string, string> = {};
  const bytes = call.body instanceof Uint8Array ? new Uint8Array(call.body) : undefined;
  if (call.body) headers['Content-Type'] = bytes ? 'application/octet-stream' : 'application/json';
  if (call.token) headers['Authorization'] = `Bearer ${call.token}`;
  if (call.asker) headers['Ludus-Asker'] = call.asker;
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(url, {
      method: call.body ? 'POST' : 'GET',
      headers,
      body: bytes ?? JSON.stringify(call.body),
      signal: deadline.signal,
    });
    return { status: response.status, text: await response.text() };
  } catch (error) {
    const cause = deadline.signal.aborted ? 'it took too long' : (error as Error).message;
    throw new LudusError('unreachable', `cannot reach ${url}: ${cause}`);
  } finally {
    clearTimeout(timer);
  }
}
