import type { CourseOutline, StepOutline } from '@ludus/client';
import { once } from '../app/once.js';
import { useLoaded, type Loaded } from '../app/hooks.js';
import { client } from '../app/session.js';
import type { Done } from './progress.js';

export interface Step extends StepOutline {
  part: string;
  /** From 1. */
  number: number;
  done: boolean;
}

export function useCourses(): Loaded<CourseOutline[]> {
  return useLoaded(
    'courses',
    async () => (await once('courses', () => client.api.lessons())).courses,
  );
}

/** A size that has no course of its own has that of another size. */
export function courseFor(rules: string, courses: CourseOutline[]): CourseOutline | undefined {
  const kin = courses.filter((each) => each.rules.split(':')[0] === rules.split(':')[0]);
  return kin.find((each) => each.rules === rules) ?? kin[0];
}

export function stepsOf({ rules, parts }: CourseOutline, done: Done | undefined): Step[] {
  const finished = done?.lessons.filter((each) => each.rules === rules).map(({ step }) => step);
  return parts
    .flatMap(({ title, steps }) => steps.map((step) => ({ ...step, part: title })))
    .map((step, index) => ({ ...step, number: index + 1, done: !!finished?.includes(step.id) }));
}
