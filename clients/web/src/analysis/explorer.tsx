// The analysis board proper: the position, the engine, and the tabs.

import type { RuleSet } from '@ludus/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { titleOf } from '../app/catalogue.js';
import { useChange } from '../app/hooks.js';
import { explain, notify } from '../app/notices.js';
import { changeSettings } from '../app/settings.js';
import { PlayableBoard } from '../board/playable.js';
import { gestureOf } from '../board/steps.js';
import { useScene } from '../match/layout.js';
import { text } from '../text/index.js';
import * as wording from './wording.js';
import { Button } from '../ui/controls.js';
import { Prose } from '../ui/rules.js';
import { SteeredTabs } from '../ui/tabs.js';
import type { Bench } from './bench.js';
import { ChanceBar, EnginePanel } from './engine-panel.js';
import { useEngine } from './engine.js';
import { Help } from './help.js';
import { Layout } from './layout.js';
import { useMoves } from './moves.js';
import { PlayOn } from './play-on.js';
import { Share } from './share.js';
import { Situation } from './situation.js';
import { StepsTab, type Field } from './steps-tab.js';
import type { Frames, View, Viewing } from './view.js';
import { flip, useKeys, WalkControls } from './walking.js';

const words = text.analysis;

interface ExplorerProps extends Viewing {
  ruleSet: RuleSet;
  bench: Bench;
  frames: Frames;
  shown: View;
  edit: () => void;
}

export function Explorer(props: ExplorerProps): JSX.Element {
  const { ruleSet, bench, frames, view, shown, error } = props;
  const { board } = ruleSet.game;
  const { work } = bench;
  const title = titleOf(work.rules, [ruleSet.game]);
  const scene = useScene(board, work.near);
  const moves = useMoves(ruleSet, bench, frames, view);
  const engine = useEngine(work, view);
  const [pointed, point] = useState<string>();
  const [tab, setTab] = useState<string>();
  const [field, setField] = useState<Field>();
  useChange(view?.key, () => point(undefined));
  useChange(error, () => error && notify(explain(error)));

  const { report } = engine;
  const chooseTab = (name?: string): void => {
    setTab(name);
    setField(undefined);
    // On a phone, only the tabs' names are above the fold.
    document.querySelector('.analysis > .tabs')?.scrollIntoView({ block: 'nearest' });
  };
  const open = (opened?: Field): void => {
    setTab(text.tabs.steps);
    setField(opened);
  };
  useKeys(bench, {
    r: moves.roll,
    b: () => report && moves.play(report.best),
    l: () => changeSettings({ engine: !engine.on }),
    c: () => open('comment'),
    t: () => open('typing'),
    p: bench.promote,
    delete: bench.remove,
    u: bench.undo,
    f: () => flip(bench),
    e: props.edit,
  });

  const steps = <StepsTab bench={bench} field={field} open={open} playText={moves.playText} />;
  const tabs = [
    { name: text.tabs.steps, content: steps },
    { name: words.playOn.tab, content: <PlayOn rules={work.rules} frame={view?.frame} /> },
    { name: words.share.tab, content: <Share {...{ title, board, work }} view={shown} /> },
    { name: text.tabs.rules, content: <Prose blocks={ruleSet.blocks} near={work.near} /> },
    { name: words.help.tab, content: <Help /> },
  ];
  const advised =
    report && !moves.foreseen && gestureOf(board, report.turn, pointed ?? report.best);
  return (
    <Layout
      kind="exploring"
      title={title}
      facts={wording.facts(work.opened?.names)}
      actions={
        <>
          <Button look="quiet" icon="again" onClick={() => bench.startFrom()}>
            {words.fresh}
          </Button>
          <Button look="quiet" icon="pencil" onClick={props.edit}>
            {words.edit}
          </Button>
        </>
      }
      board={
        <>
          <PlayableBoard
            scene={scene}
            position={moves.foreseen ?? shown.frame.position}
            events={shown.recent}
            viewer={shown.frame.turn ?? work.near}
            choices={moves.choices}
            hint={advised || undefined}
            onPlay={moves.playGesture}
            onIdleTap={() => (view?.result ? notify(words.over) : moves.roll())}
            inviting={moves.canRoll}
          />
          {engine.on && <ChanceBar report={report} result={view?.result} near={work.near} />}
        </>
      }
    >
      <div class="desk">
        <Situation ruleSet={ruleSet} work={work} view={shown} moves={moves} />
        <EnginePanel
          engine={engine}
          board={board}
          over={!shown.frame.turn}
          play={moves.play}
          point={point}
        />
      </div>
      <SteeredTabs tabs={tabs} chosen={tab} choose={chooseTab} />
      <WalkControls bench={bench} race={Boolean(board.tracks)} />
    </Layout>
  );
}
