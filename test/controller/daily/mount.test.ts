// @vitest-environment happy-dom
import { NEVER } from 'rxjs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { mountDaily } from '../../../src/controller/daily/mount.ts';
import { writeShareCode } from '../../../src/model/formats/share-code.ts';
import { writeJson } from '../../../src/model/formats/json.ts';
import { replay } from '../../../src/model/records/replay.ts';
import { DAILY_FIELD } from '../../../src/model/shared/daily-field.ts';
import { dailyBoard } from '../../../src/model/solver/daily-board.ts';
import {
  fillStorage,
  heldWorker,
  startInProcessWorker,
  storedIn,
  until,
} from '../../support/page-browser.ts';
import { openScores } from '../../support/page-games.ts';
import { openFeature, openPage } from '../../support/page.ts';

const TODAY = '2024-01-01';
const { layout, start } = dailyBoard(TODAY);
const cellsThatAre = (symbol) =>
  [...layout.join('')].flatMap((each, cell) => (each === symbol ? [cell] : []));
const [mine, otherMine] = cellsThatAre('*');

const click = (page, cell, side) => page.click(cell % 18, Math.floor(cell / 18), side);
const counts = (page) => page.all('.daily-tag').length === 1;
const stored = () =>
  Object.keys(localStorage).filter((key) =>
    key.startsWith('marblesweeper/progress/daily/attempt/'),
  );
const outcomes = () => stored().map((key) => key.split('/').at(-1));

async function open(link = 'daily', options) {
  const page = await openPage('', options);
  vi.setSystemTime(new Date(2024, 0, 1, 23, 59));
  await page.follow(link);
  return page;
}

function win(page) {
  const cells = page.all('[role=gridcell]');
  // The page need not settle between these clicks.
  return Promise.all(
    cellsThatAre('.').map((cell) => cells[cell].dataset.state !== 'open' && click(page, cell)),
  );
}

test('a first attempt lasts through midnight and a reload, and is shared with its time', async () => {
  const yesterday = {
    date: '2023-12-31',
    began: { at: 1704024000000, utcOffset: 0 },
    timeMs: 5,
    outcome: 'won',
    endedAt: 1704024000005,
  };
  const page = await open('daily&beat=130000', {
    stored: {
      'marblesweeper/progress/daily/attempt/2023-12-31/1704024000000/won': {
        version: 1,
        savedAt: 1,
        value: yesterday,
      },
    },
  });
  await click(page, mine);
  await page.reload();
  await click(page, mine);
  expect([page.status, page.values('data-start').length]).toEqual(['ready', 1]);
  await click(page, start);
  expect(page.values('data-start')).toEqual([]);
  vi.advanceTimersByTime(120_000);
  await page.reload();
  await page.press('Resume');
  expect(counts(page)).toBe(true);
  await win(page);
  expect(page.message).toContain('Daily streak: 2 days.');
  expect(page.message).toContain('You beat 130.000 s by 10.000 s.');
  expect(storedIn('games')).toMatchObject([{ outcome: 'won', record: { practice: true } }]);

  const share = vi.fn();
  Object.defineProperty(navigator, 'share', { value: share, configurable: true });
  expect(page.texts('#result-actions > *').filter((text) => /Share|Calendar/.test(text))).toEqual([
    'Share',
  ]);
  await page.press('Share');
  delete navigator.share;
  expect(share).toHaveBeenCalledWith({
    text: 'Marblesweeper daily 2024-01-01: cleared in 120.000 s, 2 days in a row.',
    url: expect.stringMatching(/\/#daily=2024-01-01&beat=120000&pace=1\.00\w{62}\.32$/),
  });
  await page.press('New game');
  expect(page.picture).toHaveLength(9);
  await page.follow('calendar');
  expect(page.values('data-outcome')).toEqual(['won']);
});

test('Retry, New game and a second tab all lead back to the one first attempt', async () => {
  const page = await open();
  await click(page, start);
  await click(page, mine, 'right');
  await page.more('Retry same mines');
  expect([page.status, page.minesLeft, counts(page)]).toEqual(['paused', '41', true]);
  await page.follow('preset=beginner');
  await page.click(0, 0);
  await page.follow('daily');
  expect([page.minesLeft, counts(page)]).toEqual(['41', true]);

  // Another tab loses it meanwhile.
  const [key] = stored();
  const { value } = JSON.parse(localStorage.getItem(key));
  const lost = { version: 1, savedAt: 1, value: { ...value, outcome: 'lost', endedAt: 1 } };
  localStorage.setItem(key.replace('playing', 'lost'), JSON.stringify(lost));
  await page.press('Resume');
  expect(counts(page)).toBe(false);
});

test('a backup takes an unfinished attempt along, and an older one cannot undo its loss', async () => {
  const page = await open();
  await click(page, start);
  await click(page, mine, 'right');
  const made = vi.spyOn(URL, 'createObjectURL').mockReturnValue('#');
  const openBackup = async () => (
    await page.press('Scores'),
    page.press(page.get('tab', 'Backup'))
  );
  await openBackup();
  await page.press('Export backup');
  const backup = await made.mock.calls[0][0].text();
  const importAndPlay = async () => {
    await openBackup();
    await page.pickFile('backup.json', backup, 'Import backup');
    await until(() => expect(page.dialog.textContent).toContain('Imported'));
    await page.follow('daily');
  };

  for (const key of stored()) localStorage.removeItem(key);
  await page.reload('preset=beginner');
  await importAndPlay();
  expect([page.minesLeft, counts(page)]).toEqual(['41', true]);
  await page.press('Resume');
  await click(page, otherMine);
  await importAndPlay();
  expect([page.status, counts(page)]).toEqual(['ready', false]);
});

test('with full storage the attempt still counts for this visit', async () => {
  const page = await open('');
  onTestFinished(fillStorage());
  await page.follow('daily');
  await click(page, start);
  await win(page);
  expect(page.message).toContain('Daily streak: 1 day.');
  expect(page.alert).not.toBe('');
});

test('the calendar shares today’s win as the same race as its result did', async () => {
  const page = await open();
  await click(page, start);
  await page.wait(3000);
  await win(page);
  const share = vi.fn();
  Object.defineProperty(navigator, 'share', { value: share, configurable: true });
  await page.press('Share');
  await page.reload('calendar');
  await page.press('Share result');
  delete navigator.share;
  expect(share.mock.calls[1]).toEqual(share.mock.calls[0]);
});

test.each([
  ['a later link', (page) => page.follow('preset=easy'), 64],
  ['a new game', (page) => page.press('New game'), 81],
])('a board that is still being made gives way to %s', async (_, moveOn, cells) => {
  const solver = heldWorker();
  const page = await open('daily', solver);
  await moveOn(page);
  await solver.release();
  expect(page.all('[role=gridcell]')).toHaveLength(cells);
});

test('an unstarted board has its mark again after a reload and a puzzle', async () => {
  const solver = heldWorker();
  let startWorker = startInProcessWorker;
  const page = await open('daily', { startWorker: () => startWorker() });
  // The daily board is then known again while the puzzle is still being made.
  startWorker = solver.startWorker;
  await page.reload('puzzle');
  await until(() => page.get('button', 'Leave'));
  await solver.release();
  await page.press('Leave');
  expect(page.values('data-start')).toHaveLength(1);
});

test('after a loss the board is practice', async () => {
  const page = await open();
  for (const cell of [start, otherMine]) await click(page, cell);
  await page.follow('daily');
  expect(page.message).toContain('Your first attempt was lost, so this is practice.');
  await click(page, start);
  expect([outcomes(), counts(page)]).toEqual([['lost'], false]);
});

test('help asks first, and then ends the attempt', async () => {
  const page = await open();
  await click(page, start);
  await page.press('Hint');
  await page.press('Cancel');
  expect(outcomes()).toEqual(['playing']);
  await page.press('Hint');
  await page.press('Make it practice');
  expect([outcomes(), counts(page)]).toEqual([['helped'], false]);
});

test('a past day is practice, and a bad date leaves the game alone', async () => {
  const page = await open('daily=2023-06-01');
  await page.press(page.all('[data-start]')[0]);
  expect([counts(page), outcomes()]).toEqual([false, []]);
  const before = page.picture;
  await page.follow('daily=2024-01-04');
  expect(page.alert).toContain('still to come');
  await page.follow('daily=2023-02-30');
  expect([page.alert, page.picture]).toEqual([expect.stringContaining('needs a date'), before]);
});

test('any win is shared with its time, which the friend then has to beat', async () => {
  const page = await openPage('layout=..*.');
  await page.click(0, 0);
  await page.wait(5000);
  await page.click(3, 0);
  await page.more('Share');
  const link = new URL(page.field('Link to this board').value);
  await page.reload(link.hash.slice(1));
  expect(page.texts('.to-beat')).toEqual(['Time to beat: 5.000 s']);
  // The clock waits for the first move, and the time stays through the calendar and a reload.
  await page.wait(4000);
  await page.follow('calendar');
  await page.key('Escape');
  await page.wait(4000);
  expect([page.time, page.texts('.to-beat').length]).toEqual(['0', 1]);
  await page.click(2, 0, 'right');
  await page.wait(7000);
  await page.reload();
  await page.press('Resume');
  await page.click(3, 0);
  expect(page.message).toContain('You missed 5.000 s by 2.000 s.');
  await page.press('Retry same mines');
  await page.wait(3000);
  expect([page.time, page.texts('.to-beat').length]).toEqual(['0', 1]);
  await page.press('New game');
  expect(page.texts('.to-beat')).toEqual([]);
});

const BY_OTHER_WAYS = {
  'a shared link': (page) => page.follow(`board=${writeShareCode({ layout, start })}&beat=9000`),
  'a layout': (page) => page.follow(`layout=${layout.join('-')}`),
  'Play from here': async (page) => {
    const moves = [{ kind: 'reveal', cell: start, at: 0 }];
    const { record } = replay({ ...DAILY_FIELD, layout, moves });
    await page.pickFile('friend.json', writeJson(record));
    await page.press('Play from here');
  },
};

test.each(Object.keys(BY_OTHER_WAYS))('%s to today’s board uses no attempt up', async (way) => {
  const page = await open('');
  await BY_OTHER_WAYS[way](page);
  expect(page.message).toContain('Your first attempt counts');
  expect([page.status, counts(page), outcomes()]).toEqual(['ready', true, []]);
  expect(page.texts('.to-beat')).toHaveLength(way === 'a shared link' ? 1 : 0);

  await click(page, start);
  await click(page, mine, 'right');
  await page.press('New game');
  await BY_OTHER_WAYS[way](page);
  expect([page.minesLeft, counts(page), outcomes()]).toEqual(['41', true, ['playing']]);
  expect(storedIn('games')).toEqual([]);
});

test('an attempt that was left and taken up again is one game, listed as Daily', async () => {
  const page = await open();
  await click(page, start);
  await page.press('New game');
  await page.click(0, 0);
  await page.reload('daily');
  await page.press('Resume');
  await win(page);
  await openScores(page, 'History');
  expect(page.texts('dialog td:nth-child(-n+2)')).toEqual(['Daily', 'Won']);
});

test('the calendar turns to the new day at midnight', async () => {
  const page = await open();
  for (const cell of [start, mine]) await click(page, cell);
  await page.follow('calendar');
  expect(page.texts('dialog .link-button')).toEqual(['Practise today’s board']);
  await page.wait(61_000);
  expect(page.texts('dialog :is(.link-button, [aria-current])')).toEqual([
    'Play today’s board',
    '2',
  ]);
});

test('a result from tomorrow is shown, and is the time to beat once its board opens', async () => {
  const page = await open('daily=2024-01-02&beat=45120');
  expect([page.alert, page.message.trim()]).toEqual([
    '',
    'Your friend cleared the daily board of 2 January 2024 in 45.120 s. It opens here at midnight, in 1 minute.',
  ]);
  await page.wait(61_000);
  await page.follow('daily=2023-06-01');
  expect(page.texts('.to-beat')).toEqual([]);
  await page.follow('daily');
  expect([counts(page), page.texts('.to-beat')]).toEqual([true, ['Time to beat: 45.120 s']]);
});

test('a past board and its time to beat are known by the last visit, as once stored', async () => {
  const value = { date: '2023-06-01', beatMs: 7000 };
  const page = await open(`layout=${dailyBoard(value.date).layout.join('-')}`, {
    stored: { 'marblesweeper/progress/daily/visit': { version: 1, savedAt: 1, value } },
  });
  expect([page.values('data-start').length, page.texts('.to-beat')]).toEqual([
    1,
    ['Time to beat: 7.000 s'],
  ]);
});

test('Calendar, a bad link and Share leave a puzzle, and the game under it, alone', async () => {
  const page = await open('layout=.*.*.');
  await page.click(0, 0);
  await page.follow('puzzle');
  const { picture } = page;
  await page.follow('calendar');
  await page.key('Escape');
  await page.follow('preset=nope');
  await page.more('Share');
  expect([page.dialog.textContent, page.all('dialog input')]).toEqual([
    expect.stringContaining('Only a game or a replay'),
    [],
  ]);
  await page.key('Escape');
  expect(page.picture).toEqual(picture);
});

test('unmounting leaves nothing behind', async () => {
  const page = await openFeature((services) => mountDaily({ ...services, dailyRanking$: NEVER }));
  await page.follow('daily&beat=5');
  expect(counts(page)).toBe(true);
  expect(await page.unmount()).toEqual([]);
});
