// The analysis board's screen. Nothing in this folder is loaded until it is opened.

import type { Positions, RuleSet } from '@ludus/client';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { queryOf } from '../app/analysis-query.js';
import { loadRuleSet, titleOf } from '../app/catalogue.js';
import { useChange, useLoaded, useTitle } from '../app/hooks.js';
import { announce } from '../app/notices.js';
import { links } from '../app/routes.js';
import { recall, remember } from '../app/storage.js';
import { text } from '../text/index.js';
import { Pending } from '../ui/pending.js';
import { readQuery } from './address.js';
import { useBench } from './bench.js';
import { draftOf, type Draft } from './draft.js';
import { Editor } from './editor.js';
import { Explorer } from './explorer.js';
import { queryToOpen, useKeeping } from './keeping.js';
import { Frames, useView } from './view.js';
import { openWork, sharedOf, type Work } from './work.js';

const words = text.analysis;

/** Begins the query while the editor is open. */
const EDITING = 'edit&';

interface Opened {
  ruleSet: RuleSet;
  work: Work;
  /** The editor's position, if that was open. */
  draft?: Draft;
}

const draftKey = (rules: string): string => `analysis-draft:${rules}`;

async function open(named: string, given: string): Promise<Opened> {
  const ruleSet = await loadRuleSet(named);
  const query = queryToOpen(ruleSet.rules, given);
  const work = await openWork(ruleSet.rules, readQuery(query));
  const stored = query.startsWith(EDITING) ? recall(draftKey(ruleSet.rules)) : null;
  return { ruleSet, work, draft: (stored as Draft | null) ?? undefined };
}

export function AnalysisScreen({ rules, query }: { rules: string; query: string }): JSX.Element {
  const { value, error } = useLoaded(rules, () => open(rules, query));
  useTitle(
    value && titleOf(value.work.rules, [value.ruleSet.game])
      ? text.analysis.tabOf({ game: value && titleOf(value.work.rules, [value.ruleSet.game]) })
      : text.analysis.tab,
  );
  if (value) return <Workroom {...value} />;
  return (
    <Pending error={error}>
      <a href={links.analysis(rules, 'at=0')}>{words.fromTheStart}</a>
    </Pending>
  );
}

function Workroom(opened: Opened): JSX.Element {
  const { ruleSet } = opened;
  const { rules, editor } = ruleSet;
  const bench = useBench(opened.work);
  const { work } = bench;
  const frames = useMemo(() => new Frames(), []);
  const { view, shown, error } = useView(frames, work);
  const [draft, setDraft] = useState(opened.draft);
  const query = useMemo(() => queryOf(sharedOf(work)), [work]);
  const own = work.tree !== opened.work.tree || work.from !== opened.work.from;
  useKeeping(rules, draft ? EDITING + query : query, own);
  useLayoutEffect(() => void (draft && remember(draftKey(rules), draft)), [rules, draft]);
  useChange(Boolean(draft), () => {
    announce(draft ? words.editor.opened : words.editor.closed);
    document.querySelector('main')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  });

  const close = (accepted?: Positions): void => {
    // A position that was left as it was keeps the steps around it.
    if (accepted && accepted.frames[0]?.setup !== view?.frame.setup) bench.startFrom(accepted.from);
    setDraft(undefined);
  };
  if (draft && editor) {
    return <Editor {...{ ruleSet, editor, draft, close }} near={work.near} change={setDraft} />;
  }
  if (!shown) return <Pending error={error} />;
  const edit = (): void => setDraft(draftOf(shown.frame));
  return <Explorer {...{ ruleSet, bench, frames, view, shown, error, edit }} />;
}
