import { cuesOf, Game, seededRandom } from 'marblesweeper';
import { map } from 'rxjs';
import { TestScheduler } from 'rxjs/testing';
import { expect, test } from 'vitest';

// A column is one move, and under it what came of it. A number in `effect` counts opened cells.
let move      = '-rrrrrrrrmrrrrmrrmrrrmrrrmmrrmmrrmmmrrrrmmmrmrmmrrmrrrrrmmrrrrmrmmrmrrrm';
let effect    = '-a1115115m1118m1bm111m111mm11mm11mmm1111mmm1m1mm11m1c11cmm1111m1mm1m17cm';
let face      = 'c-----------------------------------------------------------------------';
let won       = 'f-----------------------------------------------------------------------';
let lost      = 'f-----------------------------------------------------------------------';
let status    = 'rp----------------------------------------------------------------------';
let minesLeft = 'n--------n----n--n---n---nn--nn--nnn----nnn-n-nn--n-----nn----n-nn-n---n';
let seconds   = '0----------1----------------2----------------3----------------4---------';
let cue       = '-rrrrrrrrmrrrrmrrmrrrmrrrmmrrmmrrmmmrrrrmmmrmrmmrrmrrrrrmmrrrrmrmmrmrrrm';

move         += 'mrrmmrmmmrrrmrmmrmmrmmrrrmrrrrrmrrrrrmmrmrrmrrrmrrmrrmrrrrrmrrrmrrmmmmrr';
effect       += 'm11mm1mmm111m1mm1mm1mm111m1111dm11111mm1m11m111m11m19m11111m111m11mmmm11';
face         += '------------------------------------------------------------------------';
won          += '------------------------------------------------------------------------';
lost         += '------------------------------------------------------------------------';
status       += '------------------------------------------------------------------------';
minesLeft    += 'n--nn-nnn---n-nn-nn-nn---n-----n-----nn-n--n---n--n--n-----n---n--nnnn--';
seconds      += '--------5----------------6-----------------7-----------------8----------';
cue          += 'mrrmmrmmmrrrmrmmrmmrmmrrrmrrrrrmrrrrrmmrmrrmrrrmrrmrrmrrrrrmrrrmrrmmmmrr';

move         += 'rrrmrmrmr';
effect       += 'c11m1m1m1';
face         += '--------x';
won          += '---------';
lost         += '--------t';
status       += '--------l';
minesLeft    += '---n-n-n-';
seconds      += '------9--';
cue          += 'rrrmrmrml';

// The cell of each move, counted in reading order from 0, and the clock in milliseconds.
const cells = [
  124, 0, 1, 2, 3, 5, 6, 7, 9, 10, 11, 12, 13, 15, 16, 17, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28,
  29, 30, 31, 35, 39, 40, 41, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66,
  67, 68, 82, 83, 84, 86, 87, 88, 89, 90, 91, 92, 103, 104, 112, 116, 117, 118, 119, 120, 128, 133,
  134, 135, 136, 137, 146, 147, 158, 162, 163, 164, 165, 166, 167, 168, 169, 170, 171, 176, 177,
  184, 185, 186, 187, 188, 189, 190, 191, 192, 193, 194, 196, 197, 198, 199, 200, 201, 205, 206,
  207, 213, 214, 215, 216, 217, 218, 219, 220, 221, 222, 228, 229, 230, 233, 234, 235, 236, 237,
  238, 239, 243, 244, 245, 246, 247, 248, 249, 250, 251, 252, 263, 264, 265, 267, 268, 269, 270,
  271, 272, 273, 274,
];
const times = [
  0, 466, 530, 591, 654, 717, 777, 840, 903, 980, 1051, 1111, 1170, 1229, 1288, 1347, 1415, 1476,
  1532, 1589, 1642, 1702, 1760, 1818, 1877, 1934, 1992, 2057, 2113, 2170, 2227, 2289, 2343, 2398,
  2459, 2518, 2575, 2630, 2683, 2746, 2810, 2866, 2923, 2980, 3039, 3095, 3153, 3209, 3263, 3316,
  3373, 3431, 3489, 3545, 3603, 3661, 3718, 3777, 3834, 3889, 3944, 4002, 4062, 4119, 4179, 4239,
  4300, 4364, 4420, 4476, 4535, 4595, 4653, 4709, 4764, 4820, 4873, 4929, 4987, 5044, 5100, 5154,
  5207, 5263, 5321, 5374, 5430, 5486, 5543, 5599, 5658, 5717, 5780, 5835, 5893, 5953, 6013, 6070,
  6124, 6177, 6230, 6290, 6348, 6407, 6467, 6522, 6576, 6630, 6682, 6737, 6799, 6857, 6910, 6963,
  7019, 7077, 7132, 7189, 7243, 7302, 7355, 7408, 7467, 7521, 7577, 7634, 7693, 7752, 7808, 7865,
  7921, 7979, 8038, 8096, 8157, 8216, 8276, 8331, 8387, 8442, 8499, 8557, 8615, 8671, 8728, 8783,
  8839, 8903, 8965, 9025, 9081, 9141,
];

const layout = [
  '.........*.....*...*...*...**.',
  '.*...*.....*........**....***.',
  '*.**..*...................**..',
  '..*...........*.......*....*..',
  '........*....*..**.........*..',
  '........*...*...*.**.*....*...',
  '....**...*......*........**...',
  '...*..*...*.......*....*.....*',
  '......*..****................*',
  '.*.***.**..................*..',
  '.*....*.............**.......*',
  '.......**.*........*......*.*.',
  '.*......*..*.......*.....*....',
  '..***....*..*..*...*...*...**.',
  '.*.....*......*........*..****',
  '.......*.**.............*.....',
];
const boardAtEnd = [
  '111011101+21101+101+322+113++2',
  '2+322+21112+10111012++2112+++2',
  '+4++22+1001111110001232102++41',
  '13+31112110012+2221001+1014+30',
  '01110002+2012+23++322221013+20',
  '00012212+311+213+5++2+1013+310',
  '0012++222+221102+43321212++211',
  '001+34+224+4210112+1001+22212+',
  '113344+43++++1000111001110113+',
  '2+3+X*#**##3210000012210001*##',
  '#*####*####100000012**10012##*',
  '#######**#*21000002*421012*#*#',
  '#*######*##*2111103*30112*####',
  '##***####*##*##*102*202*###**#',
  '#*#####*######*21011102*##****',
  '#######*#**####10000001#*#####',
];
const symbols = { covered: '#', 'mine-found': '+', 'mine-missed': '*', 'mine-hit': 'X' };

test('30 × 16, 99 mines: lost after 152 moves', () => {
  let played = 0;
  let time = 0;
  const inputs = { now: () => time, random: seededRandom(1) };
  const rules = {
    firstClick: 'opening', questionMarks: true, questionsGuard: true, clickChords: true,
  };
  const game = Game.fromLayout(layout, inputs, rules);
  const scheduler = new TestScheduler((actual, expected) => expect(actual).toEqual(expected));

  scheduler.run(({ hot, expectObservable }) => {
    TestScheduler.frameTimeFactor = 100; // A frame is one tick of the timer.
    const untilEnd = '-'.repeat(move.length) + '!';
    // For more values than there are letters: n stands for the next value of a list.
    const inOrder = (list) => map((value, index) => (value === list[index] ? 'n' : value));
    const kinds = { r: 'reveal', m: 'mark' };
    hot(move, kinds).subscribe((kind) => {
      time = times[played];
      const cell = cells[played++];
      game.play(kind === 'pause' || kind === 'resume' ? { kind } : { kind, cell });
    });

    const effect$ = game.turn$.pipe(
      map(({ effect }) => effect.cells?.length ?? effect.reason ?? effect.kind),
    );
    expectObservable(effect$, untilEnd).toBe(effect, {
      1: 1, 5: 5, 7: 7, 8: 8, 9: 9, a: 15, m: 'mark', b: 25, c: 16, d: 75,
    });
    expectObservable(game.cells[274].face$, untilEnd).toBe(face, { c: 'covered', x: 'mine-hit' });
    expectObservable(game.board.won$, untilEnd).toBe(won, { f: false });
    expectObservable(game.board.lost$, untilEnd).toBe(lost, { f: false, t: true });
    expectObservable(game.status$, untilEnd).toBe(status, { r: 'ready', p: 'playing', l: 'lost' });
    const minesLeftList = [
      99, 98, 97, 96, 95, 94, 93, 92, 91, 90, 89, 88, 87, 86, 85, 84, 83, 82, 81, 80, 79, 78, 77,
      76, 75, 74, 73, 72, 71, 70, 69, 68, 67, 66, 65, 64, 63, 62, 61, 60, 59, 58, 57, 56, 55, 54,
      53, 52, 51, 50, 49, 48, 47, 46, 45, 44, 43,
    ];
    expectObservable(game.minesLeft$.pipe(inOrder(minesLeftList)), untilEnd).toBe(minesLeft);
    expectObservable(game.seconds$, untilEnd).toBe(seconds, {
      0: 0, 1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9,
    });
    expectObservable(cuesOf(game.turn$), untilEnd).toBe(cue, { r: 'reveal', m: 'mark', l: 'lost' });
  });

  expect(game.cells.map(({ face }) => symbols[face] ?? face).join('')).toBe(boardAtEnd.join(''));
});
