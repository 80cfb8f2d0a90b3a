import { combineLatest, map } from 'rxjs';
import { Cell } from '../../src/model/cell.ts';
import { Game } from '../../src/model/game.ts';
import { layMines } from '../../src/model/minefield.ts';
import { winOf } from '../../src/model/outcome.ts';
import { seededRandom } from '../../src/model/random.ts';
import { replay } from '../../src/model/records/replay.ts';
import { median, report, timed } from './report.ts';

const inputs = { now: () => 0, random: seededRandom(1) };

/** The median of many runs, each on what `prepare` has newly made. */
function typical(prepare, runs = 21) {
  const works = Array.from({ length: runs }, prepare);
  // Or a run would pay for collecting what the preparing left behind.
  gc();
  return median(works.map(timed));
}

/** One mine in the far corner, so that one click opens everything else. */
function laidGame(columns, rows) {
  const layout = Array.from({ length: rows }, () => '.'.repeat(columns));
  layout[rows - 1] = `${'.'.repeat(columns - 1)}*`;
  return Game.fromLayout(layout, inputs);
}

const flooding = (game) => () => game.play({ kind: 'reveal', cell: 0 });
const flatWinOf = (cells) =>
  combineLatest(cells.map((cell) => cell.clicked$)).pipe(map((all) => all.every(Boolean)));

function clickingAll(winOf) {
  const cells = Array.from({ length: 9999 }, () => new Cell());
  winOf(cells).subscribe();
  return () => cells.forEach((cell) => cell.click());
}

const large = typical(() => flooding(laidGame(100, 100)));
const small = typical(() => flooding(laidGame(40, 25)), 101);
const tree = typical(() => clickingAll(winOf));
const flat = typical(() => clickingAll(flatWinOf), 5);
const first = typical(() => flooding(new Game({ columns: 100, rows: 100, mines: 0 }, inputs)));

report('Full flood, 100 × 100, mines laid: the whole move', large, 'ms');
report('  its writes alone, through the tree', tree, 'ms');
report('  its writes alone, through one flat combineLatest', flat, 'ms');
report('  flat writes alone against our whole move', flat / large, '×', { atLeast: 3 });
report('  cost per cell against 40 × 25', large / 10 / small, '×', { atMost: 4 });
report('First click, 100 × 100: laying, wiring and full flood', first, 'ms');

const layout = layMines({ columns: 30, rows: 16, mines: 99 }, 0, 'opening', seededRandom(1));
const expert = Game.fromLayout(layout, inputs);
expert.cells.forEach(({ content, clicked }, cell) => {
  if (!clicked) expert.play({ kind: content === 'mine' ? 'mark' : 'reveal', cell });
});
const { record } = expert;
const replaying = typical(() => () => replay(record), 101);
report(`Replaying a whole Expert game of ${record.moves.length} moves`, replaying, 'ms');
