// The tree in print: the main line in two columns, and its variations set in below their steps.

import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Roll } from '../replay/step-list.js';
import { text } from '../text/index.js';
import * as wording from './wording.js';
import type { Bench } from './bench.js';
import { passagesOf, roundsOf, type Passage, type Turn } from './outline.js';
import { diceIn } from './rolls.js';
import { nodeOf, ROOT, type Node } from './tree.js';

const words = text.analysis.steps;

export function Variations({ bench }: { bench: Bench }): JSX.Element {
  const { tree, cursor } = bench.work;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current]');
    list.current?.scrollTo(0, (current?.offsetTop ?? 0) - list.current.clientHeight / 2);
  }, [cursor, tree.size]);
  const { comment, children } = nodeOf(tree, ROOT);
  const passages = children[0] === undefined ? [] : passagesOf(tree, children[0], 1);
  return (
    <div ref={list} class="steps tree" role="group" tabIndex={0} aria-label={words.list}>
      <Comment words={comment} />
      {passages.length === 0 && <p class="aside">{words.none}</p>}
      {passages.map((passage) => drawMain(bench, passage))}
    </div>
  );
}

function Comment({ words }: { words?: string }): JSX.Element | null {
  return words ? (
    <p class="comment" dir="auto">
      {words}
    </p>
  ) : null;
}

function drawMain(bench: Bench, passage: Passage): JSX.Element {
  const drawRound = (turns: Turn[]): JSX.Element => (
    <div class={(turns[0]?.round ?? 0) % 2 ? 'round' : 'round even'}>
      <small>{turns[0]?.round}</small>
      {turns.map(({ side, nodes }) => (
        <span key={side} class={side}>
          {nodes.map((node) => drawStep(bench, node))}
        </span>
      ))}
    </div>
  );
  return (
    <>
      <Comment words={passage.turns[0]?.nodes[0]?.before} />
      {roundsOf(passage.turns).map(drawRound)}
      <Comment words={passage.comment} />
      {drawVariations(bench, passage)}
    </>
  );
}

function drawVariations(bench: Bench, { turns, variations }: Passage): ComponentChildren {
  const round = turns.at(-1)?.round ?? 1;
  return variations.map((first) => (
    <div key={first} class="variation" role="group" aria-label={words.variation}>
      {passagesOf(bench.work.tree, first, round).map((passage) => drawAside(bench, passage))}
    </div>
  ));
}

function drawAside(bench: Bench, passage: Passage): JSX.Element {
  const drawTurn = ({ round, side, nodes }: Turn, index: number): JSX.Element => (
    <span class="unbroken">
      {(side === 'white' || index === 0) && <small>{wording.round(round, side)}</small>}
      {nodes.map((node) => drawStep(bench, node))}
    </span>
  );
  return (
    <>
      <Comment words={passage.turns[0]?.nodes[0]?.before} />
      {passage.turns.map(drawTurn)}
      <Comment words={passage.comment} />
      {drawVariations(bench, passage)}
    </>
  );
}

function drawStep({ work, goTo }: Bench, { id, step, glyphs = [] }: Node): JSX.Element {
  const dice = diceIn(step);
  return (
    <button
      key={id}
      class={dice ? 'rolled' : undefined}
      tabIndex={-1}
      aria-current={id === work.cursor ? 'step' : undefined}
      onClick={() => goTo(id)}
    >
      {dice ? <Roll dice={dice.map(String)} /> : step}
      {glyphs.map(wording.glyph)}
    </button>
  );
}
