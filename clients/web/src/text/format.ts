// Fills in a message. The build has parsed it from ICU MessageFormat into these parts.

export type Value = string | number | boolean | undefined | readonly (string | number)[];
export type Values = Record<string, unknown>;

export type Part =
  | string
  | [name: string]
  | [name: string, kind: 'number' | 'percent']
  | [name: string, kind: 'plural' | 'select', options: Record<string, Part[]>];

/** A message without placeholders is its text. */
export interface Compiled {
  [key: string]: string | Part[] | Compiled;
}

export interface Grammar {
  locales: string[];
  list: (items: string[]) => string;
}

/** These hold what a user wrote. Set apart, a right-to-left name cannot reorder its sentence. */
const NAMES = ['name', 'host', 'white', 'black', 'reporter', 'accused'];

function formatPart(part: Part, values: Values, grammar: Grammar): string {
  if (typeof part === 'string') return part;
  const [name, kind, options = {}] = part;
  const value = values[name] as Value;
  const { locales } = grammar;
  if (kind === 'number') return Number(value).toLocaleString(locales);
  if (kind === 'percent') return Number(value).toLocaleString(locales, { style: 'percent' });
  if (kind) {
    const chosen =
      kind === 'select'
        ? options[String(value)]
        : (options[`=${Number(value)}`] ??
          options[new Intl.PluralRules(locales).select(Number(value))]);
    return format(chosen ?? options['other'] ?? [], values, grammar);
  }
  if (typeof value === 'object') return grammar.list(value.map(String));
  return NAMES.includes(name) ? `\u2068${value}\u2069` : String(value);
}

export function format(parts: Part[], values: Values, grammar: Grammar): string {
  return parts.map((part) => formatPart(part, values, grammar)).join('');
}

/** The same tree, with a function for each message that has placeholders. */
export function revive(compiled: Compiled, grammar: Grammar): object {
  const entries = Object.entries(compiled).map(([key, each]) => {
    if (Array.isArray(each)) return [key, (values: Values) => format(each, values, grammar)];
    return [key, typeof each === 'string' ? each : revive(each, grammar)];
  });
  return Object.fromEntries(entries) as object;
}
