// Reads the small part of Markdown in which rules pages are written. All else stays text.

export type Block =
  | { kind: 'title' | 'heading' | 'paragraph'; text: string }
  | { kind: 'numbers' | 'bullets'; items: string[] }
  | { kind: 'fence'; info: string; text: string };

export interface Span {
  kind: 'text' | 'strong' | 'em' | 'code';
  text: string;
}

const FENCE = /^```(.*)\n([^]*?)^```$/m;
const ITEM = /^(?:-|\d+\.) /m;
const MARKED = /(`[^`]+`|\*\*[^*]+\*\*|\b_[^_]+_\b)/;

export function readBlocks(page: string): Block[] {
  const fence = FENCE.exec(page);
  if (!fence) return readProse(page);
  const [whole, info = '', text = ''] = fence;
  return [
    ...readProse(page.slice(0, fence.index)),
    { kind: 'fence', info: info.trim(), text },
    ...readBlocks(page.slice(fence.index + whole.length)),
  ];
}

function readProse(prose: string): Block[] {
  const parts = prose.split(/\n\s*\n/).map((part) => part.trim());
  return parts.filter(Boolean).map(readBlock);
}

function readBlock(part: string): Block {
  const [, hashes, heading] = /^(#+) (.*)$/.exec(part) ?? [];
  if (heading) return { kind: hashes === '#' ? 'title' : 'heading', text: heading };
  if (part.search(ITEM) !== 0) return { kind: 'paragraph', text: unwrap(part) };
  const items = part.split(ITEM).slice(1).map(unwrap);
  return { kind: part.startsWith('-') ? 'bullets' : 'numbers', items };
}

function unwrap(lines: string): string {
  return lines.trim().replace(/\s*\n\s*/g, ' ');
}

export function readSpans(line: string): Span[] {
  return line.split(MARKED).map((part, index): Span => {
    if (index % 2 === 0) return { kind: 'text', text: part };
    if (part.startsWith('*')) return { kind: 'strong', text: part.slice(2, -2) };
    return { kind: part.startsWith('`') ? 'code' : 'em', text: part.slice(1, -1) };
  });
}
