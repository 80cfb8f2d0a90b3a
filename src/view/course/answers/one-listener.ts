import { filter, fromEvent, map, merge, tap, type Observable } from 'rxjs';

interface Move {
  kind: 'reveal' | 'flag';
  cell: number;
}

export function movesIn(grid: HTMLElement, cells: HTMLElement[]): Observable<Move> {
  return merge(
    fromEvent(grid, 'click'),
    fromEvent(grid, 'contextmenu').pipe(tap((event) => event.preventDefault())),
  ).pipe(
    map((event): Move => {
      const cell = cells.indexOf(event.target as HTMLElement);
      return { kind: event.type === 'click' ? 'reveal' : 'flag', cell };
    }),
    filter((move) => move.cell !== -1),
  );
}
