import type { Match, RuleSet, Side, State } from '@ludus/client';
import type { JSX } from 'preact';
import { NameQuestion } from '../account/name-question.js';
import { isCorrespondence } from '../app/correspondence.js';
import { titleOf, useRuleSet } from '../app/catalogue.js';
import { useCompany, useHistory, useMatch, useShownState, type History } from '../app/follow.js';
import { useChange, useLoaded, useTitle } from '../app/hooks.js';
import { notify } from '../app/notices.js';
import { client } from '../app/session.js';
import { PlayableBoard } from '../board/playable.js';
import { WayBack } from '../club/way-back.js';
import { Actions } from '../match/actions.js';
import { useAttendance } from '../match/attendance.js';
import { useChatTab } from '../match/chat.js';
import { useHerald } from '../match/herald.js';
import { Invitation } from '../match/invitation.js';
import { KeepInTouch, NextMatch } from '../match/keep-in-touch.js';
import { Layout, useScene } from '../match/layout.js';
import { Offers } from '../match/offers.js';
import { useInPresent } from '../match/present.js';
import { EarlierStep, Outcome, Prompt } from '../match/prompt.js';
import { LiveSeat } from '../match/seat.js';
import { useTurn, type Turn } from '../match/turn.js';
import { headlineOf, namesOf, ownSide, termsOf, warningOf } from '../match/wording.js';
import { DiceReport } from '../replay/dice-report.js';
import { ReplayControls, useReplay, type Replay } from '../replay/replay.js';
import { StepList } from '../replay/step-list.js';
import { LessonPrompt } from '../review/lesson.js';
import { ReviewPanel } from '../review/panel.js';
import { useStudy, type Study } from '../review/study.js';
import { opponent } from '../sides.js';
import { text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { AnalyseLink } from '../ui/analyse-link.js';
import { LineForm } from '../ui/controls.js';
import { Icon } from '../ui/icon.js';
import { Pending } from '../ui/pending.js';
import { Prose } from '../ui/rules.js';
import type { Tab } from '../ui/tabs.js';
import { EmbedOffer } from '../ui/embed-offer.js';

export function MatchScreen({ id }: { id: string }): JSX.Element {
  const match = useMatch(id);
  const ruleSet = useRuleSet(match.value?.state.rules);
  if (!match.value || !ruleSet.value) return <Pending error={match.error ?? ruleSet.error} />;
  return <LiveMatch match={match.value} ruleSet={ruleSet.value} />;
}

interface LiveMatchProps {
  match: Match;
  ruleSet: RuleSet;
}

function LiveMatch({ match, ruleSet }: LiveMatchProps): JSX.Element {
  const { board } = ruleSet.game;
  const state = useShownState(match);
  const history = useHistory(match, state);
  const replay = useReplay(state, history.steps);
  const turn = useInPresent(useTurn(match, state, board, history.steps), replay);
  const study = useStudy({ match: match.id }, ruleSet, replay);
  const own = ownSide(match);
  const near = own ?? (state.players.black ? 'white' : 'black');
  const scene = useScene(board, near);
  const title = titleOf(state.rules, [ruleSet.game]);
  const names = namesOf(state.players);
  const takesDays = isCorrespondence(state.time_control);
  useCompany(match);
  useAttendance(match, state);
  useHerald(match, { state, stage: turn.stage }, ruleSet);
  useTitle(
    text.match.tab({
      headline: headlineOf(match, state),
      game: title,
      urgent: turn.mine && own !== undefined,
    }),
  );
  const tabs = useTabs({ match, ruleSet, state, history, turn, replay, study, near });

  const { frame } = replay;
  const onIdleTap = (): void => {
    if (frame && !state.result) replay.show(state.ply);
    else if (turn.canRoll) turn.roll();
    else if (turn.canConfirm) notify(text.match.confirmFirst);
    else if (own && state.turn && !turn.mine) notify(phrase.sentence(headlineOf(match, state)));
  };
  return (
    <Layout
      title={title}
      status={state.status}
      facts={<Conditions match={match} state={state} />}
      aim={<Aim match={match} state={state} goal={ruleSet.game.goal} />}
      far={<LiveSeat match={match} state={state} side={opponent(near)} />}
      near={<LiveSeat match={match} state={state} side={near} />}
      board={
        <PlayableBoard
          scene={scene}
          position={frame?.position ?? turn.position}
          events={frame?.events ?? turn.stage.recent}
          viewer={own ?? (frame ? undefined : state.turn) ?? near}
          choices={frame ? undefined : turn.choices}
          hint={frame ? undefined : turn.hint?.gesture}
          onPlay={turn.playGesture}
          onIdleTap={onIdleTap}
          inviting={!frame && turn.canRoll}
          {...study.board}
        />
      }
      tabs={tabs}
    >
      {state.status === 'waiting' && <Invitation match={match} state={state} title={title} />}
      {study.lesson && (
        <LessonPrompt lesson={study.lesson} study={study} dice={ruleSet.game.dice} />
      )}
      {frame && !study.lesson && (
        <EarlierStep
          own={own}
          frame={frame}
          ruleSet={ruleSet}
          names={names}
          replay={replay}
          live={!state.result}
        />
      )}
      {!frame && state.result && <Outcome result={state.result} names={names} own={own} />}
      {!frame && state.turn && <Prompt match={match} state={state} ruleSet={ruleSet} turn={turn} />}
      {state.club && <WayBack club={state.club} match={match} state={state} replaying={!!frame} />}
      <Offers match={match} state={state} />
      {state.result && state.ply > 0 && (
        <ReplayControls replay={replay}>
          <AnalyseLink
            game={{ ...state, steps: history.steps, names }}
            ply={replay.ply}
            near={own}
          />
        </ReplayControls>
      )}
      {own && takesDays && !turn.mine && <NextMatch />}
      <Actions match={match} state={state} turn={turn} />
      {own && state.paired && state.turn && <NameQuestion />}
      {own && takesDays && !state.result && <KeepInTouch />}
    </Layout>
  );
}

interface StateProps {
  match: Match;
  state: State;
}

/** How to win, or in its place how the game is about to stop. */
function Aim({ match, state, goal }: StateProps & { goal?: string }): JSX.Element | null {
  const warning = warningOf(match, state);
  return state.result ? null : <p class={warning ? 'aim urgent' : 'aim'}>{warning ?? goal}</p>;
}

function Conditions({ match, state }: StateProps): JSX.Element {
  return (
    <>
      <span>{termsOf(state.time_control, state.rated, state.from).join(' · ')}</span>
      {match.spectators > 0 && (
        <span class="audience">
          <Icon name="eye" />
          {text.watching({ count: match.spectators })}
        </span>
      )}
    </>
  );
}

interface TabProps extends LiveMatchProps {
  state: State;
  history: History;
  turn: Turn;
  replay: Replay;
  study: Study;
  near: Side;
}

function useTabs(props: TabProps): Tab[] {
  const { match, ruleSet, state, history, turn, replay, study, near } = props;
  const chat = useChatTab(match, state);
  const checkable = state.result !== undefined && state.dice !== undefined;
  const dice = useLoaded(checkable ? match.id : undefined, () => match.checkDice());
  useChange(dice.value, () => dice.value?.ok === false && notify(text.dice.unfair));
  const steps = (
    <>
      <StepList history={history} replay={replay} report={study.report} />
      {!state.result && state.ply > 0 && <ReplayControls replay={replay} />}
      {state.turn && match.sides.length > 0 && (
        <LineForm
          compact
          label={text.steps.type}
          action={text.steps.play}
          onSubmit={turn.playText}
        />
      )}
      <EmbedOffer path={`m/${match.id}`} title={ruleSet.game.name} />
    </>
  );
  const report = <DiceReport check={dice} history={history} ruleSet={ruleSet} />;
  const review = <ReviewPanel study={study} replay={replay} names={namesOf(state.players)} />;
  return [
    { name: text.tabs.steps, content: steps },
    ...(client.welcome?.chat && !state.forbids?.includes('chat') ? [chat] : []),
    { name: text.tabs.rules, content: <Prose blocks={ruleSet.blocks} near={near} /> },
    ...(state.result && state.ply > 0 ? [{ name: text.review.title, content: review }] : []),
    ...(checkable ? [{ name: text.tabs.dice, content: report }] : []),
  ];
}
