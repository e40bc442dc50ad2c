import { generate } from 'lean-qr/nano';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

const QUIET_ZONE = 4;

function drawCode(content: string): { side: number; path: string } {
  const code = generate(content);
  let path = '';
  for (let y = 0; y < code.size; y++) {
    for (let x = 0; x < code.size; x++) {
      if (code.get(x, y)) path += `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z`;
    }
  }
  return { side: code.size + 2 * QUIET_ZONE, path };
}

export function QrCode({ content, label }: { content: string; label: string }): JSX.Element {
  const { side, path } = useMemo(() => drawCode(content), [content]);
  return (
    <svg class="qr" viewBox={`0 0 ${side} ${side}`} role="img" aria-label={label}>
      <path d={path} />
    </svg>
  );
}
