import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';

export interface Tab {
  name: string;
  /** A count that draws the eye, such as of unread lines. */
  badge?: number;
  content: ComponentChildren;
}

const TURNS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** `first` names the tab to begin with. */
export function Tabs({ tabs, first }: { tabs: Tab[]; first?: string }): JSX.Element {
  const id = useId();
  const [chosen, choose] = useState(first);
  const open = tabs.find(({ name }) => name === chosen) ?? tabs[0];
  const onKeyDown = (event: JSX.TargetedKeyboardEvent<HTMLElement>, index: number): void => {
    const turn = TURNS[event.key];
    if (!turn) return;
    event.preventDefault();
    const next = (index + turn + tabs.length) % tabs.length;
    choose(tabs[next]?.name);
    event.currentTarget.parentElement?.querySelectorAll('button')[next]?.focus();
  };
  return (
    <div class="tabs">
      <div role="tablist">
        {tabs.map((tab, index) => (
          <button
            key={tab.name}
            role="tab"
            aria-selected={tab === open}
            aria-controls={id}
            tabIndex={tab === open ? 0 : -1}
            onClick={() => choose(tab.name)}
            onKeyDown={(event) => onKeyDown(event, index)}
          >
            {tab.name} {tab.badge ? <span class="badge">{tab.badge}</span> : null}
          </button>
        ))}
      </div>
      <div key={open?.name} id={id} role="tabpanel" aria-label={open?.name} tabIndex={0}>
        {open?.content}
      </div>
    </div>
  );
}
