import { of, type Subscription } from 'rxjs';
import type { Face } from '../../model/cell.ts';
import { CellView } from '../cell.ts';
import { element } from '../dom.ts';
import { Dialog } from '../shared/dialog.ts';
import './help.css';

const RULES = [
  'Reveal every cell that hides no mine. Your first one is safe.',
  'A number tells how many of the eight cells around it are mines.',
  'Flag the mines that you are sure of. Once a number has all its flags, a chord on it opens the rest.',
];

const PICTURE: Face[][] = [
  [0, 1, 1, 1],
  [0, 1, 'flag', 'covered'],
];
const CAPTION =
  'The 1 left of the flag touches no other covered cell, so the flag is on a mine. The 1 above the flag then has its mine, so the last cell is safe.';

const PRACTICE =
  'A hint, the chances or any other help makes a game practice. It stays in your history, but sets no best time.';
const FILES =
  'To watch a replay or play a saved board, drop its file on the page or choose Open file. A game ID or a shared link can be pasted.';

const CONTROLS = {
  Touch: {
    Tap: 'Reveal, or chord on a number',
    'Long press': 'Flag, question mark, nothing',
    'Flag mode': 'Swaps the tap and the long press',
    'Drag, pinch': 'Move and zoom a large board',
  },
  Mouse: {
    'Left click': 'Reveal, or chord on a number',
    'Right click, Ctrl + left': 'Flag, question mark, nothing',
    'Both, middle or Shift + left': 'Chord',
    'Point and press Space': 'Flag, or chord on a number',
  },
  Keyboard: {
    'Arrows, Home, End, Page Up, Page Down': 'Move',
    'Enter, Space': 'Reveal, chord on a number, or resume',
    F: 'Flag, question mark, nothing',
    'J, Shift + J': 'Jump to the next or the previous number with covered neighbours',
    N: 'Speak the neighbours (screen reader)',
    S: 'Speak mines left, cells left and time (screen reader)',
    P: 'Pause or resume',
    H: 'Hint',
    F2: 'New game',
    '?': 'This help',
  },
};

/** The rules in a few lines, and the controls, with this device's first and open. */
export function openHelp(): Subscription {
  const isTouch = matchMedia('(pointer: coarse)').matches;
  const rules = element('ul', {}, ...RULES.map((rule) => element('li', {}, rule)));
  return new Dialog(
    'Help',
    element('div', { class: 'rules' }, rules, picture()),
    controls(isTouch ? 'Touch' : 'Mouse', true),
    controls('Keyboard', !isTouch),
    controls(isTouch ? 'Mouse' : 'Touch', false),
    ...[PRACTICE, FILES].map((text) => element('p', { class: 'muted' }, text)),
  ).bind();
}

function picture(): HTMLElement {
  const cells = PICTURE.flat().map((face) => {
    const view = new CellView();
    view.bind(of(face));
    return view.element;
  });
  const board = element('div', { class: 'picture', inert: true }, ...cells);
  return element('figure', {}, board, element('figcaption', { class: 'muted' }, CAPTION));
}

function controls(device: keyof typeof CONTROLS, open: boolean): HTMLElement {
  const rows = Object.entries(CONTROLS[device]).flatMap(([input, effect]) => [
    element('dt', {}, input),
    element('dd', {}, effect),
  ]);
  const summary = element('summary', {}, device);
  return element('details', { class: 'inputs', open }, summary, element('dl', {}, ...rows));
}
