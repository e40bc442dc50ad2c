// The stone, bone, glass and shell that every board on the page refers to by id.

import type { Side } from '@ludus/client';
import type { JSX } from 'preact';

const QUARTERS = [0, 90, 180, 270];
const EIGHTHS = [0, 45, 90, 135, 180, 225, 270, 315];
const LAPIS = '#27468f';
const RED_STONE = '#b0402b';

function stops(colours: string[]): JSX.Element[] {
  return colours.map((colour, index) => (
    <stop key={index} offset={index / (colours.length - 1)} stop-color={colour} />
  ));
}

function Stone({ id, colours }: { id: string; colours: string[] }): JSX.Element {
  return (
    <linearGradient id={id} x2="0.8" y2="1">
      {stops(colours)}
    </linearGradient>
  );
}

/** Specks strewn over the grain's square, the same each time. */
function pits(count: number, seed: number): string {
  const lot = (index: number): number => Math.abs(Math.sin(index * 12.9898 + seed) * 43758.5) % 1;
  const speck = (index: number): string =>
    `M${Math.round(lot(index) * 490) + 3} ${Math.round(lot(index + count) * 494) + 3}h${(index % 4) + 0.1}`;
  return Array.from({ length: count }, (_, index) => speck(index)).join('');
}

/** Four copies of a shape, turned about the origin. */
function fourfold(shape: JSX.Element): JSX.Element[] {
  return QUARTERS.map((angle) => (
    <g key={angle} transform={`rotate(${angle})`}>
      {shape}
    </g>
  ));
}

function Quincunx({ fill }: { fill: string }): JSX.Element {
  return (
    <g fill={fill}>
      <circle r="6" />
      {fourfold(<circle cx="17" cy="17" r="6" />)}
    </g>
  );
}

/** Pieces have a radius of 50. */
function Counters(): JSX.Element {
  return (
    <>
      <radialGradient id="bone" cx="0.38" cy="0.3" r="0.8">
        {stops(['#fffef8', '#f8efd8', '#dcc89c'])}
      </radialGradient>
      <radialGradient id="glass" cx="0.62" cy="0.78" r="0.85">
        {stops(['#2f5ea8', '#14244d', '#080c1c'])}
      </radialGradient>
      <radialGradient id="shade">
        <stop offset="0.7" stop-color="#1c0e04" stop-opacity="0.5" />
        <stop offset="1" stop-color="#1c0e04" stop-opacity="0" />
      </radialGradient>
      <g id="white-blank">
        <circle cx="3" cy="8" r="59" fill="url(#shade)" />
        <circle cy="3" r="49" fill="#b39a68" stroke="#54401f" stroke-width="2.5" />
        <circle cy="-1" r="47" fill="url(#bone)" />
      </g>
      <g id="black-blank">
        <circle cx="3" cy="8" r="59" fill="url(#shade)" />
        <circle cy="1" r="49" fill="url(#glass)" stroke="#7f98c9" stroke-width="1.5" />
        <path d="M-37-12A39 39 0 0 1-2-39 62 62 0 0 0-37-12" fill="#fff" opacity="0.75" />
      </g>
      <g id="white-counter" fill="none">
        <use href="#white-blank" />
        <g stroke="#a58a55" stroke-width="2.5">
          <circle cy="-1" r="34" />
          <circle cy="-1" r="21" />
        </g>
        <circle cy="-1" r="5" fill="#7d6436" />
      </g>
      <g id="black-counter">
        <use href="#black-blank" />
        <path d="M36 14A39 39 0 0 1 4 39 70 70 0 0 0 36 14" fill="#7fb0ff" opacity="0.45" />
      </g>
      <g id="white-dotted">
        <use href="#white-blank" />
        <Quincunx fill={LAPIS} />
      </g>
      <g id="black-dotted">
        <use href="#black-blank" />
        <Quincunx fill="#f3e7c8" />
      </g>
    </>
  );
}

/** The shell plaques of the boards from Ur, each 100 wide. */
function Plaques(): JSX.Element {
  return (
    <>
      <g id="rosette" stroke="#2b1c12" stroke-width="1">
        {EIGHTHS.map((angle) => (
          <path
            key={angle}
            d="M0-6C-15-22-9-34 0-41 9-34 15-22 0-6"
            transform={`rotate(${angle})`}
            fill={angle % 90 ? RED_STONE : LAPIS}
          />
        ))}
        <circle r="7" fill="#e2ae3c" />
      </g>
      <g id="plaque-0" fill={LAPIS} stroke="#6b5330" stroke-width="1.5">
        {fourfold(<circle cx="21" cy="21" r="9" fill="none" />)}
        <circle r="9" fill="none" />
        <circle r="4.5" stroke="none" />
        {fourfold(<circle cx="21" cy="21" r="4.5" stroke="none" />)}
      </g>
      <g id="plaque-1" fill="none" stroke="#6b5330" stroke-width="1.5">
        <path d="M0-36V36M-36 0H36" />
        {[-19, 19].flatMap((x) =>
          [-19, 19].map((y) => (
            <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
              <path d="M-14 0Q0-14 14 0 0 14-14 0" />
              <circle r="3.5" fill={LAPIS} stroke="none" />
            </g>
          )),
        )}
      </g>
      <g id="plaque-2" fill="none" stroke="#6b5330" stroke-width="1.5">
        {fourfold(<path d="M-30-30l7.5 7 7.5-7 7.5 7 7.5-7 7.5 7 7.5-7 7.5 7 7.5-7" />)}
        <path d="M0-15 15 0 0 15-15 0z" />
        <circle r="4.5" fill={RED_STONE} stroke="none" />
      </g>
    </>
  );
}

export function Materials(): JSX.Element {
  return (
    <svg class="materials" aria-hidden="true">
      <defs>
        <Stone id="pavement" colours={['#ead9b5', '#dcc69c', '#c9b083']} />
        <Stone id="tile" colours={['#dba273', '#cf9061', '#bd7c50']} />
        <Stone id="marble" colours={['#efeade', '#e1daca', '#d0c7b3']} />
        <Stone id="inlay" colours={['#ecd9ac', '#d9c08b']} />
        <filter id="noise" x="0" y="0" width="1" height="1">
          <feTurbulence
            type="fractalNoise"
            baseFrequency="0.03 0.045"
            numOctaves="4"
            seed="7"
            stitchTiles="stitch"
          />
          <feColorMatrix values="0 0 0 0 .13  0 0 0 0 .07  0 0 0 0 .02  .3 0 0 0 -.1" />
        </filter>
        <pattern id="grain" width="500" height="500" patternUnits="userSpaceOnUse">
          <rect width="500" height="500" filter="url(#noise)" />
          <g stroke-linecap="round">
            <path d={pits(260, 1)} stroke="#3d260c30" stroke-width="1.6" />
            <path d={pits(46, 2)} stroke="#3d260c26" stroke-width="3.4" />
            <path d={pits(170, 3)} stroke="#ffffff47" stroke-width="1.8" />
          </g>
        </pattern>
        <Counters />
        <Plaques />
      </defs>
    </svg>
  );
}

/** A side's piece, to stand in a line of text. */
export function Counter({ side }: { side: Side }): JSX.Element {
  return (
    <svg class="counter" viewBox="-56 -54 116 120" aria-hidden="true">
      <use href={`#${side}-counter`} />
    </svg>
  );
}
