// Closes the ways out of a page that a page can close. The browser's kiosk mode does the rest.

import { useLayoutEffect } from 'preact/hooks';

function isWayOut(event: Event): boolean {
  if (event instanceof WheelEvent) return event.ctrlKey;
  if (!(event instanceof KeyboardEvent)) return true;
  return event.ctrlKey || event.altKey || event.metaKey || /^(F\d+|Browser\w+)$/.test(event.key);
}

export function useLockdown(): void {
  useLayoutEffect(() => {
    const names = [
      'contextmenu',
      'dragstart',
      'selectstart',
      'dragover',
      'drop',
      'wheel',
      'keydown',
    ];
    const block = (event: Event): void => void (isWayOut(event) && event.preventDefault());
    for (const name of names) addEventListener(name, block, { passive: false });
    document.documentElement.classList.add('kiosk');
    return () => names.forEach((name) => removeEventListener(name, block));
  }, []);
}
