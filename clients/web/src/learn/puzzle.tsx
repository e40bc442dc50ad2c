import type { PuzzleAttempt, RuleSet } from '@ludus/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { titleOf, usePuzzleSets, useRuleSet } from '../app/catalogue.js';
import { Cell, useCell } from '../app/cell.js';
import { useChange, useLoaded, useOneAtATime, useTitle } from '../app/hooks.js';
import { attempt as attemptTo } from '../app/notices.js';
import { go, links, stay } from '../app/routes.js';
import { client } from '../app/session.js';
import { text } from '../text/index.js';
import { themeName } from './guidance.js';
import { AnalyseLink } from '../ui/analyse-link.js';
import { Button, Select } from '../ui/controls.js';
import { Pending } from '../ui/pending.js';
import { EmbedOffer } from '../ui/embed-offer.js';
import { useExercise } from './exercise.js';
import { wordsFor } from './guidance.js';
import { ExerciseLayout } from './layout.js';
import { keep, sendUnsent, type PuzzleOutcome } from './progress.js';

const words = text.learn.puzzle;

/** The theme that the visitor asked for, by rule set. */
const wantedThemes = new Cell<Record<string, string>>({});

async function chooseNext(rules: string, skip?: string): Promise<string> {
  const theme = wantedThemes.value[rules] || undefined;
  return (await client.progress.nextPuzzle(rules, { theme, skip })).puzzle;
}

/** Without an `id`, one that suits the player. */
export function PuzzleScreen({ rules, id }: { rules: string; id: string }): JSX.Element {
  const first = useLoaded(id, async () => {
    const caughtUp = sendUnsent();
    const puzzle = id || (await caughtUp.then(() => chooseNext(rules)));
    stay(links.puzzles(rules, puzzle));
    return client.api.tryPuzzle(rules, { puzzle });
  });
  const ruleSet = useRuleSet(first.value?.puzzle.rules);
  useTitle(words.title);
  if (!first.value || !ruleSet.value) return <Pending error={first.error ?? ruleSet.error} />;
  return <Puzzle first={first.value} ruleSet={ruleSet.value} />;
}

function Puzzle({ first, ruleSet }: { first: PuzzleAttempt; ruleSet: RuleSet }): JSX.Element {
  const { rules, id, difficulty, themes, steps } = first.puzzle;
  const [outcome, setOutcome] = useState<PuzzleOutcome>();
  const [answering, setAnswering] = useState(false);
  const run = useOneAtATime();
  const finish = (solved: boolean): void =>
    attemptTo(keep(solved ? 'solved' : 'failed', rules, id).then(setOutcome));
  const exercise = useExercise(ruleSet.game.board, first, async (moves) => {
    const judged = await client.api.tryPuzzle(rules, { puzzle: id, moves });
    if (judged.verdict !== 'open') finish(judged.verdict === 'done');
    return judged;
  });
  const { verdict, side, positions } = exercise.attempt;
  useChange(positions, () => setAnswering(false));
  const giveUp = (): void => {
    setAnswering(true);
    finish(false);
  };
  const goOn = (): void => run(async () => go(links.puzzles(rules, await chooseNext(rules, id))));
  const rating =
    verdict === 'done' && outcome
      ? ` ${words.rating({ rating: outcome.rating, solved: outcome.solved })}`
      : '';
  return (
    <ExerciseLayout
      ruleSet={ruleSet}
      exercise={exercise}
      title={titleOf(rules, [ruleSet.game])}
      facts={words.facts({ difficulty })}
      heading={words.you({ side })}
      words={wordsFor(exercise) + rating}
      answering={answering}
      actions={
        <>
          {verdict === 'open' && (
            <Button icon="lamp" idle={!exercise.choices} onClick={giveUp}>
              {text.learn.showMe}
            </Button>
          )}
          <Button look={verdict === 'done' ? 'primary' : 'quiet'} onClick={goOn}>
            {verdict === 'done' ? words.next : text.learn.skip}
          </Button>
          {outcome && <AnalyseLink game={positions} ply={steps.length} near={side} />}
        </>
      }
    >
      {verdict === 'done' && <p class="aside">{themes.map(themeName).join(' · ')}</p>}
      <ThemeChoice rules={rules} />
      <EmbedOffer path={`puzzle/${rules}~${id}`} title={words.title} />
      <p class="row">
        <a href={links.learn(rules)}>{text.learn.title}</a>
        <a href={links.game(rules)}>{text.learn.lesson.rules}</a>
        <a href={links.puzzles()}>{words.title}</a>
      </p>
    </ExerciseLayout>
  );
}

function ThemeChoice({ rules }: { rules: string }): JSX.Element {
  const wanted = useCell(wantedThemes);
  const themes = usePuzzleSets().value?.sets.find((set) => set.rules === rules)?.themes ?? [];
  return (
    <Select
      label={words.theme}
      value={wanted[rules] ?? ''}
      options={[
        ['', words.anyTheme],
        ...themes.map((theme): [string, string] => [theme, themeName(theme)]),
      ]}
      onChange={(theme) => wantedThemes.set({ ...wanted, [rules]: theme })}
    />
  );
}
