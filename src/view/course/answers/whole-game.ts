import { filter, fromEvent, map, merge, scan, startWith, tap } from 'rxjs';
import type { Observable, Subscription } from 'rxjs';

// Model: the rules, as plain functions.
type State = readonly ('covered' | 'flag' | 'open')[];
type Move = { kind: 'reveal' | 'flag'; cell: number };
type Cell = { isMine: boolean; count: number; neighbours: number[] };

function cellsOf(layout: string[]): Cell[] {
  const places = layout.flatMap((text, row) =>
    [...text].map((symbol, column) => ({ row, column, isMine: symbol === '*' })),
  );
  return places.map((place) => {
    const around = places.filter(
      ({ row, column }) =>
        Math.max(Math.abs(row - place.row), Math.abs(column - place.column)) === 1,
    );
    return {
      isMine: place.isMine,
      count: around.filter((other) => other.isMine).length,
      neighbours: around.map((other) => places.indexOf(other)),
    };
  });
}

function statusOf(cells: Cell[], state: State): string {
  if (cells.some((cell, index) => cell.isMine && state[index] === 'open')) return 'lost';
  return cells.every((cell, index) => cell.isMine || state[index] === 'open') ? 'won' : 'playing';
}

function stateAfter(cells: Cell[], state: State, move: Move): State {
  if (statusOf(cells, state) !== 'playing' || state[move.cell] === 'open') return state;
  const next = [...state];
  const open = (index: number): void => {
    if (next[index] !== 'covered') return;
    next[index] = 'open';
    const { isMine, count, neighbours } = cells[index]!;
    if (!isMine && count === 0) neighbours.forEach(open);
  };
  if (move.kind === 'reveal') open(move.cell);
  else next[move.cell] = state[move.cell] === 'flag' ? 'covered' : 'flag';
  return next;
}

// View: events in, and the state out.
function movesIn(root: HTMLElement, buttons: HTMLElement[]): Observable<Move> {
  const menu$ = fromEvent(root, 'contextmenu').pipe(tap((event) => event.preventDefault()));
  return merge(fromEvent(root, 'click'), menu$).pipe(
    map((event): Move => {
      const cell = buttons.indexOf(event.target as HTMLElement);
      return { kind: event.type === 'click' ? 'reveal' : 'flag', cell };
    }),
    filter((move) => move.cell !== -1),
  );
}

function paint(button: HTMLElement, cell: Cell, face: State[number]): void {
  const text = cell.isMine ? '*' : String(cell.count || '');
  button.dataset.state = face;
  button.textContent = face === 'open' ? text : '';
}

// Controller: joins the two.
export function mountGame(root: HTMLElement, layout: string[]): Subscription {
  const cells = cellsOf(layout);
  const buttons = cells.map(() => document.createElement('button'));
  root.append(...buttons);

  const first: State = cells.map(() => 'covered');
  const state$ = movesIn(root, buttons).pipe(
    scan((state, move) => stateAfter(cells, state, move), first),
    startWith(first),
  );
  const all = state$.subscribe((state) => {
    state.forEach((face, index) => paint(buttons[index]!, cells[index]!, face));
    root.dataset.status = statusOf(cells, state);
  });
  all.add(() => root.replaceChildren());
  return all;
}
