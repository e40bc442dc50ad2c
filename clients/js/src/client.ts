import { Account } from './account.js';
import { Api } from './api.js';
import { ClubRoom } from './club.js';
import { Emitter } from './emitter.js';
import { LudusError, mayBeEcho } from './error.js';
import { Link, USUAL_TIMING, type Identity, type LinkStatus, type Timing } from './link.js';
import { Match } from './match.js';
import { Notices } from './notices.js';
import { Progress } from './progress.js';
import type {
  AnnounceRequest,
  CreateRequest,
  ExportedMatch,
  Lobby,
  MatchSummary,
  News,
  Notice,
  OwnSeek,
  Paired,
  PastMatches,
  Player,
  SeekRequest,
  ServerMessage,
  Welcome,
} from './protocol.js';
import { Requests } from './requests.js';
import { Safety } from './safety.js';
import { SeekBook } from './seeks.js';
import { platform, type SocketClass } from './socket.js';
import { clubLink, invitationLink, socketUrl } from './urls.js';
import { Waiters } from './waiters.js';

export interface ClientOptions {
  /** Names a new guest, or renames the player whom `token` or `code` brings. */
  name?: string;
  /** An earlier client's `token`. */
  token?: string;
  /** A one-time code from `transfer` on another device. */
  code?: string;
  /** For `api`: that of the games' names, their pages and the lessons. */
  language?: string;
  /** Connects only for the first request, or for `ready`. `api` needs no connection. */
  lazy?: boolean;
  timing?: Partial<Timing>;
  /** In place of the platform's own. */
  WebSocket?: SocketClass;
}

export interface ClientEvents {
  status: LinkStatus;
  /** On connecting, and on each reconnection. */
  welcome: Welcome;
  /** Your name or account has changed, here or on another device. */
  player: Player;
  challenges: MatchSummary[];
  /** Of a match of yours that this client does not watch. */
  news: News;
  /** All that waits for you. */
  inbox: Notice[];
  lobby: Lobby;
  seeks: OwnSeek[];
  /** Once for each seek that is met. */
  paired: Paired;
  /** Every message but `welcome`, as it came, those of unknown types too. */
  message: ServerMessage;
}

export type MatchTerms = Omit<CreateRequest, 'type' | 'id'>;
export type TournamentTerms = Omit<AnnounceRequest, 'type' | 'id'>;
export type SeekTerms = Omit<SeekRequest, 'type' | 'id'>;

/** One player at one server. It connects at once, and reconnects until it is closed. */
export class Client extends Emitter<ClientEvents> {
  readonly api: Api;
  readonly #link: Link;
  readonly #requests = new Requests(() => this.#link.start());
  readonly account = new Account({
    requests: this.#requests,
    become: (identity) => this.#become(identity),
    giveUpToken: (willing) => void (this.#link.givesUpToken = willing),
  });
  readonly progress = new Progress(this.#requests);
  readonly notices = new Notices(this.#requests);
  readonly safety = new Safety(this.#requests);
  readonly #waiters = new Waiters();
  readonly #matches = new Map<string, Match>();
  readonly #seeks = new SeekBook(this.#requests, this.#waiters);
  #welcome: Welcome | undefined;
  #lobby: Lobby | undefined;
  #lobbyPage: number | undefined;
  #club: ClubRoom | undefined;

  constructor(server: string, options: ClientOptions = {}) {
    super();
    const { name, token, code, WebSocket = platform.WebSocket } = options;
    if (!WebSocket) throw new TypeError('this platform has no WebSocket: pass one in the options');
    this.api = new Api(server, options.language);
    const timing = { ...USUAL_TIMING, ...options.timing };
    const identity = { name, token, code };
    this.#link = new Link(socketUrl(this.api.server), WebSocket, timing, identity, {
      status: (status) => this.#statusChanged(status),
      welcome: (welcome) => this.#welcomed(welcome),
      message: (message) => this.#receive(message),
      woke: () => this.retryNow(),
    });
    if (!options.lazy) this.#link.start();
  }

  get status(): LinkStatus {
    return this.#link.status;
  }

  /** The latest greeting, with the server's `limits` and whether `chat` is on. */
  get welcome(): Welcome | undefined {
    return this.#welcome;
  }

  get player(): Player | undefined {
    return this.#welcome?.player;
  }

  /** The secret that brings this player back. Keep it, and show it to nobody. */
  get token(): string | undefined {
    return this.#welcome?.token;
  }

  get seeks(): OwnSeek[] {
    return this.#seeks.open;
  }

  /** Those that wait for you. Accept one with `join`. */
  get challenges(): MatchSummary[] {
    return this.#welcome?.challenges ?? [];
  }

  /** The newest page, while the lobby is watched. */
  get lobby(): Lobby | undefined {
    return this.#lobby;
  }

  /** Resolves once the server has greeted this client, however many attempts that takes. */
  ready(): Promise<Welcome> {
    this.#link.start();
    return this.#waiters.until(() => this.#welcome);
  }

  /** Reconnects without waiting; or, if the link seems alive, tests it and renews each state. */
  retryNow(): void {
    if (this.status.state !== 'online') {
      this.#link.retryNow();
      return;
    }
    this.#renewWatches();
    this.#requests.renew({ type: 'ping' }).catch(() => undefined);
  }

  /** Disconnects for good. All that still waits is rejected with `closed`. */
  close(): void {
    this.#link.close(new LudusError('closed', 'the client was closed'));
  }

  /** Gives the milliseconds that the answer took. */
  async ping(): Promise<number> {
    const start = performance.now();
    await this.#requests.ask({ type: 'ping' });
    return performance.now() - start;
  }

  async rename(name: string): Promise<void> {
    await this.#requests.ask({ type: 'rename', name });
    const welcome = await this.ready();
    this.#welcome = { ...welcome, player: { ...welcome.player, name } };
  }

  /** Becomes a new guest, once all that was asked before has been answered. */
  async startAfresh(): Promise<void> {
    await this.ping();
    await this.#become({});
  }

  /** A one-time code that brings this player to another device. */
  async transfer(): Promise<{ code: string; expiresInMs: number }> {
    const answer = await this.#requests.ask<'code' | 'expires_in_ms'>({ type: 'transfer' });
    return { code: answer.code, expiresInMs: answer.expires_in_ms };
  }

  /** Your unfinished matches. */
  async matches(): Promise<MatchSummary[]> {
    return (await this.#requests.ask<'matches'>({ type: 'matches' })).matches;
  }

  /** A page of your finished matches, unlisted ones too. `before` is the last page's `next`. */
  async pastMatches(before?: number): Promise<PastMatches> {
    const { player, token } = await this.ready();
    return this.api.pastMatches(player.id, { before, token });
  }

  /** Each of your finished matches as a record, newest first. */
  async *exportMatches(): AsyncGenerator<ExportedMatch> {
    const { player, token } = await this.ready();
    let before: number | undefined;
    do {
      const page = await this.api.exportPage(player.id, { before, token });
      yield* page.matches;
      before = page.next ?? undefined;
    } while (before !== undefined);
  }

  async create(terms: MatchTerms): Promise<Match> {
    const { match } = await this.#requests.ask<'match'>({ ...terms, type: 'create' });
    return this.watch(match);
  }

  /** Takes the free seat. */
  join(id: string): Promise<Match> {
    return this.#subscribe(id, 'join');
  }

  async declineChallenge(id: string): Promise<void> {
    try {
      await this.#requests.ask({ type: 'decline_challenge', match: id });
    } catch (error) {
      if (!mayBeEcho(error, 'finished')) throw error;
    }
  }

  /** Follows a match, or resumes your own. The same id gives the same object until `unwatch`. */
  watch(id: string): Promise<Match> {
    return this.#subscribe(id, 'watch');
  }

  /** Asks for any opponent on these terms, and gives the seek's id. */
  async seek(terms: SeekTerms): Promise<string> {
    return (await this.#requests.ask<'seek'>({ ...terms, type: 'seek' })).seek;
  }

  unseek(seek: string): Promise<void> {
    return this.#seeks.withdraw(seek);
  }

  /** Waits for a seek's match and watches it. Rejects with `unknown_seek` if it is withdrawn. */
  async pairing(seek: string): Promise<Match> {
    return this.watch(await this.#seeks.pairing(seek));
  }

  /** Follows one page of the lobby, in place of any other, and gives it as it stands. */
  async watchLobby(page = 0): Promise<Lobby> {
    const before = this.#lobby;
    const pageBefore = this.#lobbyPage;
    this.#lobbyPage = page;
    try {
      await this.#requests.ask({ type: 'watch_lobby', page });
    } catch (error) {
      if (this.#lobbyPage === page) this.#lobbyPage = pageBefore;
      throw error;
    }
    return this.#waiters.until(() => {
      if (this.#lobbyPage === undefined) throw new LudusError('closed', 'the lobby was unwatched');
      return this.#lobby === before ? undefined : this.#lobby;
    });
  }

  async unwatchLobby(): Promise<void> {
    this.#lobbyPage = undefined;
    this.#lobby = undefined;
    this.#waiters.changed();
    await this.#requests.ask({ type: 'unwatch_lobby' });
  }

  /** Opens a private club with you as its host, and gives its id. */
  async openClub(name: string): Promise<string> {
    return (await this.#requests.ask<'club'>({ type: 'open_club', name })).club;
  }

  /** For an account. Gives the tournament's id, for `enterClub`. */
  async announce(terms: TournamentTerms): Promise<string> {
    return (await this.#requests.ask<'club'>({ ...terms, type: 'announce' })).club;
  }

  /**
   * Gives the id of the club that a code belongs to. A hosts' key makes you a host. A card makes
   * the client that pupil, and its `token` changes.
   */
  async enterCode(code: string): Promise<string> {
    const { club, token } = await this.#requests.ask<'club'>({ type: 'enter_code', code });
    if (token) await this.#become({ token });
    return club;
  }

  /** Enters a club, and leaves any other. Unless `play` says otherwise, all but its host play. */
  async enterClub(id: string, { play }: { play?: boolean } = {}): Promise<ClubRoom> {
    const room = new ClubRoom(id, play, {
      requests: this.#requests,
      playerId: () => this.player?.id,
      link: () => clubLink(this.#linkBase, id),
    });
    this.#club?.leave().catch(() => undefined);
    this.#club = room;
    await this.#requests.ask(room.watch).catch((error: LudusError) => room.end(error));
    await room.until(() => true);
    return room;
  }

  async #become(identity: Identity): Promise<void> {
    const before = this.token;
    this.#link.become(identity);
    await this.#waiters.until(() => this.token !== before || undefined);
  }

  get #linkBase(): string {
    return this.#welcome?.public_url ?? this.api.server;
  }

  async #subscribe(id: string, type: 'watch' | 'join'): Promise<Match> {
    const match = this.#matches.get(id) ?? this.#newMatch(id);
    try {
      await match.refresh(type);
    } catch (error) {
      if (!match.state && !match.isRefreshing) this.#forget(match, error as LudusError);
      throw error;
    }
    return match;
  }

  #newMatch(id: string): Match {
    const match = new Match(id, {
      api: this.api,
      requests: this.#requests,
      playerId: () => this.player?.id,
      invitation: () => invitationLink(this.#linkBase, id),
      forget: () => this.#forget(match, new LudusError('closed', 'the match was unwatched')),
    });
    this.#matches.set(id, match);
    return match;
  }

  #forget(match: Match, error: LudusError): void {
    if (this.#matches.get(match.id) !== match) return;
    this.#matches.delete(match.id);
    match.end(error);
  }

  #statusChanged(status: LinkStatus): void {
    if (status.state !== 'online') this.#requests.offline();
    if (status.state === 'closed') {
      this.#requests.fail(status.error);
      this.#waiters.fail(status.error);
      this.#club?.end(status.error);
      for (const match of this.#matches.values()) this.#forget(match, status.error);
    }
    this.emit('status', status);
  }

  #welcomed(welcome: Welcome): void {
    this.#welcome = welcome;
    this.#seeks.open = welcome.seeks;
    this.notices.inbox = welcome.inbox ?? [];
    this.#renewWatches();
    const maxBytes = welcome.limits.message_bytes;
    this.#requests.online({ send: (text) => this.#link.send(text), maxBytes });
    for (const match of this.#matches.values()) match.forgetSocket();
    this.#waiters.changed();
    this.emit('welcome', welcome);
    this.emit('seeks', welcome.seeks);
    this.emit('challenges', this.challenges);
    this.emit('inbox', this.notices.inbox);
  }

  #renewWatches(): void {
    for (const match of this.#matches.values()) {
      this.#requests
        .renew({ type: 'watch', match: match.id })
        .catch((error: LudusError) => this.#forget(match, error));
    }
    const room = this.#club;
    if (room && !room.isClosed) {
      this.#requests.renew(room.watch).catch((error: LudusError) => room.end(error));
    }
    if (this.#lobbyPage !== undefined) {
      this.#requests.renew({ type: 'watch_lobby', page: this.#lobbyPage }).catch(() => undefined);
    }
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case 'ok':
      case 'error':
        this.#requests.receive(message);
        break;
      case 'state':
      case 'chat':
      case 'chat_deleted':
      case 'spectators':
      case 'muted':
        this.#matches.get(message.match)?.receive(message);
        break;
      case 'lobby':
        if (this.#lobbyPage === undefined) break;
        this.#lobby = message;
        this.emit('lobby', message);
        break;
      case 'club':
      case 'club_closed':
      case 'desk':
      case 'standing':
        this.#club?.receive(message);
        break;
      case 'you':
        this.#welcome &&= { ...this.#welcome, player: message.player };
        this.emit('player', message.player);
        break;
      case 'challenges':
        this.#welcome &&= { ...this.#welcome, challenges: message.challenges };
        this.emit('challenges', message.challenges);
        break;
      case 'inbox':
        this.notices.inbox = message.notices;
        this.emit('inbox', message.notices);
        break;
      case 'news':
        this.emit('news', message);
        break;
      case 'seeks':
        this.#seeks.open = message.seeks;
        this.emit('seeks', message.seeks);
        break;
      case 'paired':
        if (this.#seeks.notePairing(message)) this.emit('paired', message);
        break;
    }
    this.#waiters.changed();
    this.emit('message', message);
  }
}
