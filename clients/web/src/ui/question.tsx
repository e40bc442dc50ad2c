import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { attempt } from '../app/notices.js';
import { text } from '../text/index.js';
import { Button, type ButtonProps } from './controls.js';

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

interface ConfirmedProps extends Omit<ButtonProps, 'onClick'> {
  question: string;
  answer: string;
  onConfirm: () => Promise<unknown>;
}

/** A button for what cannot be undone. */
export function Confirmed({ question, answer, onConfirm, ...button }: ConfirmedProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const confirm = (): void => {
    setAsking(false);
    attempt(onConfirm());
  };
  return (
    <>
      <Button {...button} onClick={() => setAsking(true)} />
      {asking && (
        <Question words={question} onCancel={() => setAsking(false)}>
          <Button look="primary" onClick={confirm}>
            {answer}
          </Button>
        </Question>
      )}
    </>
  );
}
