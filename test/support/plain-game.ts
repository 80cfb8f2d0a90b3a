/** The rules once more, as plainly as can be and with no code in common: the model's oracle. */
export class PlainGame {
  status = 'ready';
  elapsedMs = 0;

  constructor({ layout, rules }) {
    this.rules = rules;
    this.cells = layout.flatMap((row, y) =>
      [...row].map((symbol, x) => ({ x, y, mine: symbol === '*', open: false, mark: '' })),
    );
  }

  get minesLeft() {
    const count = (test) => this.cells.filter(test).length;
    return count((cell) => cell.mine) - count((cell) => cell.mark === 'flag');
  }

  get faces() {
    return this.cells.map((cell) => {
      if (cell.open) return cell.mine ? 'mine-hit' : this.number(cell);
      if (this.status === 'won') return 'mine-found';
      if (this.status !== 'lost') return cell.mark || 'covered';
      if (cell.mine) return cell.mark === 'flag' ? 'mine-found' : 'mine-missed';
      return cell.mark ? `wrong-${cell.mark}` : 'covered';
    });
  }

  play({ kind, cell: index }, wait) {
    if (this.status === 'playing') this.elapsedMs += wait;
    if (kind === 'pause' && this.status === 'playing') this.status = 'paused';
    if (kind === 'resume' && this.status === 'paused') this.status = 'playing';
    const cell = this.cells[index];
    if (!cell || !['ready', 'playing'].includes(this.status)) return;

    if (kind === 'mark' || kind === 'flag') {
      const afterFlag = kind === 'mark' && this.rules.questionMarks ? 'question' : '';
      if (!cell.open) cell.mark = { '': 'flag', flag: afterFlag, question: '' }[cell.mark];
    } else if (!cell.open) {
      if (kind === 'reveal') this.open(cell);
    } else if (kind === 'chord' || this.rules.clickChords) {
      const flags = this.around(cell).filter((other) => other.mark === 'flag');
      if (flags.length === this.number(cell))
        this.around(cell).forEach((other) => this.open(other));
    }

    if (this.cells.some(({ open }) => open)) this.status = 'playing';
    if (this.cells.every(({ open, mine }) => open || mine)) this.status = 'won';
    if (this.cells.some(({ open, mine }) => open && mine)) this.status = 'lost';
  }

  open(cell) {
    if (cell.open || cell.mark === 'flag') return;
    if (cell.mark === 'question' && this.rules.questionsGuard) return;
    cell.open = true;
    if (!cell.mine && this.number(cell) === 0)
      this.around(cell).forEach((other) => this.open(other));
  }

  around({ x, y }) {
    return this.cells.filter((cell) => Math.max(Math.abs(cell.x - x), Math.abs(cell.y - y)) === 1);
  }

  number(cell) {
    return this.around(cell).filter(({ mine }) => mine).length;
  }
}
