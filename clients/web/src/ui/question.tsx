import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { text } from '../text.js';
import { Button } from './controls.js';

interface QuestionProps {
  words: string;
  onCancel: () => void;
  /** The answers, as buttons. */
  children: ComponentChildren;
}

/** Asks before going on. It takes the keyboard's focus, and gives it back. */
export function Question({ words, onCancel, children }: QuestionProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={element} aria-label={words} onCancel={onCancel}>
      <h2>{words}</h2>
      <div class="row">
        {children}
        <Button look="quiet" onClick={onCancel}>
          {text.cancel}
        </Button>
      </div>
    </dialog>
  );
}
