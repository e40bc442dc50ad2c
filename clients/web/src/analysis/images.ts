// A diagram as a file.

import { text } from '../text/index.js';
import { INK, type Diagram, type Shape } from './diagram.js';

const SVG = 'http://www.w3.org/2000/svg';
const FONT = 'Helvetica, Arial, sans-serif';
/** From the middle of a line of text to its baseline. Office programs cannot centre it themselves. */
const BASELINE = 0.35;
const SVG_WIDTH = 600;
const PNG_WIDTH = 1600;

function element(name: string, attributes: object, ...children: (Node | string)[]): Element {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.append(...children);
  return made;
}

function elementOf(shape: Shape): Element {
  if ('path' in shape) {
    const outline = shape.stroke ? { stroke: INK, 'stroke-width': shape.stroke } : {};
    return element('path', { d: shape.path, fill: shape.fill ?? 'none', ...outline });
  }
  const { words, at, size, fill } = shape;
  return element('text', { x: at.x, y: at.y + BASELINE * size, 'font-size': size, fill }, words);
}

export function asSvg({ frame: { x, y, width, height }, title, shapes }: Diagram): Blob {
  const attributes = {
    viewBox: `${x} ${y} ${width} ${height}`,
    width: SVG_WIDTH,
    height: Math.round((SVG_WIDTH * height) / width),
    'font-family': FONT,
    'text-anchor': 'middle',
  };
  const svg = element('svg', attributes, element('title', {}, title), ...shapes.map(elementOf));
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' });
}

function paint(pen: CanvasRenderingContext2D, shape: Shape): void {
  pen.fillStyle = shape.fill ?? 'transparent';
  if ('path' in shape) {
    const path = new Path2D(shape.path);
    pen.fill(path);
    pen.lineWidth = shape.stroke ?? 1;
    if (shape.stroke) pen.stroke(path);
  } else {
    pen.font = `${shape.size}px ${FONT}`;
    pen.fillText(shape.words, shape.at.x, shape.at.y + BASELINE * shape.size);
  }
}

/** Painted from the shapes, since the page's policy lets no picture be loaded from a blob. */
export async function asPng({ frame, shapes }: Diagram): Promise<Blob> {
  const scale = PNG_WIDTH / frame.width;
  const canvas = document.createElement('canvas');
  canvas.width = PNG_WIDTH;
  canvas.height = Math.floor(frame.height * scale);
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error(text.analysis.share.noPicture);
  pen.setTransform(scale, 0, 0, scale, -frame.x * scale, -frame.y * scale);
  pen.strokeStyle = INK;
  pen.textAlign = 'center';
  for (const shape of shapes) paint(pen, shape);
  const file = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!file) throw new Error(text.analysis.share.noPicture);
  return file;
}
