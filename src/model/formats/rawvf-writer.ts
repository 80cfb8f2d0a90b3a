import { pointOf, type Size } from '../grid.ts';
import { mainPresetOf, PRESETS, sameField } from '../shared/presets.ts';
import type { Field } from '../minefield.ts';
import { trackOf } from './synthesize-mouse.ts';
import { cellUnder, type Replay, type Track } from './replay.ts';
import { RAWVF_CODES } from './rawvf.ts';
import { CLASSIC_CELL_SIZE, type RecordedEvent } from './recording.ts';
import { printable } from './text.ts';

/** Writes the narrow form of RAWVF that the strictest readers take. `encoding` is that of the name. */
export function writeRawvf(replay: Replay, encoding?: string): string {
  const { record, track, timeMs, player } = replay;
  const { events, cellSize, questionMarks } = track ?? trackOf(record);
  const lines = [
    'RawVF_Version: Rev6',
    'Program: Marblesweeper',
    `Player: ${printable(player(encoding)) || 'Anonymous'}`,
    `Level: ${levelOf(record)}`,
    `Width: ${record.columns}`,
    `Height: ${record.rows}`,
    `Mines: ${record.mines}`,
    `Marks: ${questionMarks ? 'On' : 'Off'}`,
    `Time: ${inSeconds(timeMs ?? events.at(-1)?.at ?? 0)}`,
    'Mode: Classic',
    'Board:',
    ...record.layout.map((row) => row.replaceAll('.', '0')),
    'Events:',
    ...withClassicChords(events, replay).flatMap((event) => eventLines(event, record, cellSize)),
  ];
  return `${lines.join('\n')}\n`;
}

/** Not every reader knows `SuperClick`, so a left click that chorded gets the right button too. */
function withClassicChords(
  events: readonly RecordedEvent[],
  { record, eventOfMove }: Replay,
): RecordedEvent[] {
  const chords = new Set(eventOfMove.filter((_, move) => record.moves[move]?.kind === 'chord'));
  let isRightDown = false;
  return events.flatMap((event, index): RecordedEvent[] => {
    if (event.kind.startsWith('right')) isRightDown = event.kind === 'right-down';
    if (event.kind !== 'left-up' || isRightDown || !chords.has(index)) return [event];
    return [{ ...event, kind: 'right-down' }, event, { ...event, kind: 'right-up' }];
  });
}

/** To other programs, Beginner is the 8 × 8 board. */
function levelOf(field: Field): string {
  if (sameField(field, PRESETS.easy)) return 'Beginner';
  const preset = mainPresetOf(field);
  return preset === 'expert' ? 'Expert' : preset === 'intermediate' ? 'Intermediate' : 'Custom';
}

function eventLines(event: RecordedEvent, size: Size, cellSize: Track['cellSize']): string[] {
  const cell = cellUnder(event, size, cellSize);
  const { column, row } =
    cell === null ? { column: size.columns, row: size.rows } : pointOf(size, cell);
  const scaled = (pixels: number, cells: number): number =>
    cell === null ? cells * CLASSIC_CELL_SIZE : Math.floor((pixels * CLASSIC_CELL_SIZE) / cellSize);
  const place = `${column + 1} ${row + 1} (${scaled(event.x, column)} ${scaled(event.y, row)})`;
  const codes = event.kind === 'preflag' ? ['rc', 'rr'] : [RAWVF_CODES[event.kind]];
  return codes.map((code) => `${inSeconds(event.at)} ${code} ${place}`);
}

function inSeconds(milliseconds: number): string {
  return (milliseconds / 1000).toFixed(3);
}
