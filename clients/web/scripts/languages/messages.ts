// From ICU MessageFormat to what the page's text/format.ts fills in.

import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import type { Part } from '../../src/text/format.js';

/** `counted` is what a `#` stands for. */
function partOf(element: MessageFormatElement, counted: string): Part {
  switch (element.type) {
    case TYPE.literal:
      return element.value;
    case TYPE.argument:
      return [element.value];
    case TYPE.pound:
      return [counted, 'number'];
    case TYPE.number:
      return [element.value, element.style === 'percent' ? 'percent' : 'number'];
    case TYPE.plural:
    case TYPE.select: {
      const isPlural = element.type === TYPE.plural;
      const options = Object.entries(element.options).map(([key, { value }]): [string, Part[]] => [
        key,
        value.map((each) => partOf(each, isPlural ? element.value : counted)),
      ]);
      return [element.value, isPlural ? 'plural' : 'select', Object.fromEntries(options)];
    }
    default:
      throw new Error('dates and times come ready-made, so they take no format');
  }
}

export function partsOf(message: string): Part[] {
  return parse(message, { ignoreTag: true }).map((element) => partOf(element, ''));
}

export type Placeholder = Exclude<Part, string>;

export function placeholdersIn(parts: Part[]): Placeholder[] {
  return parts.flatMap((part) =>
    typeof part === 'string' ? [] : [part, ...Object.values(part[2] ?? {}).flatMap(placeholdersIn)],
  );
}

/** The TypeScript type of a message. */
export function typeOf(message: string): string {
  const fields = new Map<string, string>();
  for (const [name, kind] of placeholdersIn(partsOf(message))) {
    if (kind && kind !== 'select') fields.set(name, `${name}: number`);
    else if (!fields.has(name)) fields.set(name, `${name}: Value`);
  }
  return fields.size > 0 ? `(values: { ${[...fields.values()].join(', ')} }) => string` : 'string';
}
