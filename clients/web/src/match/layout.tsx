// The arrangement that a match and an opened record share.

import type { Board, Side, Status } from '@ludus/client';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useCell } from '../app/cell.js';
import { narrowScreen } from '../app/settings.js';
import { layOut, type Scene } from '../board/scene.js';

interface LayoutProps {
  title: string;
  status: Status;
  facts?: ComponentChildren;
  far: ComponentChildren;
  near: ComponentChildren;
  board: ComponentChildren;
  tabs: ComponentChildren;
  /** What happens now, and what the viewer can do. */
  children: ComponentChildren;
}

export function useScene(board: Board, near: Side): Scene {
  const upright = useCell(narrowScreen);
  return useMemo(() => layOut(board, { near, upright }), [board, near, upright]);
}

export function Layout(props: LayoutProps): JSX.Element {
  return (
    <div class={`match ${props.status}`}>
      <div class="caption">
        <h1>{props.title}</h1>
        <p>{props.facts}</p>
      </div>
      <div class="far">{props.far}</div>
      <div class="stage">{props.board}</div>
      <div class="near">{props.near}</div>
      <div class="desk">{props.children}</div>
      {props.tabs}
    </div>
  );
}
