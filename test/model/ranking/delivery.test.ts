import { map, of, throwError } from 'rxjs';
import { expect, it } from 'vitest';
import { deliveryOf } from '../../../src/model/ranking/delivery.ts';
import { Refusal } from '../../../src/model/ranking/protocol.ts';
import { marbles } from '../../support/marbles.ts';

/** Draws a diagram at one second to a character. */
const inSeconds = (diagram) => [...diagram.trim()].join(' 999ms ');

/** Expects these deliveries from a server that gives these answers in turn, and says what it got. */
function check({ wake$ = '-', delivery$ }, answers) {
  const sent = [];
  const send = ({ name }) => {
    const answer = answers[sent.push(name) - 1];
    return answer === 'ok' ? of({}) : throwError(() => new Refusal(answer, 'No.'));
  };
  marbles(({ hot, expectObservable }) => {
    const deliveries = deliveryOf({ ticket: 'first', name: 'Ada' }, send, hot(inSeconds(wake$)));
    const kinds = { k: 'kept', r: 'ranked', x: 'refused' };
    expectObservable(deliveries.pipe(map(({ kind }) => kind))).toBe(
      inSeconds(delivery$).replace(/[rx]/, '($&|)').replace(/\).*/, ')'),
      kinds,
    );
  })();
  return sent;
}

it('tries again ever later, or at once when it is woken', () => {
  const wake$ = '    --------w-';
  const delivery$ = 'k-k---k-r-';
  const diagram = { wake$, delivery$ };
  expect(check(diagram, ['unavailable', 'too-often', 'sign-in-needed', 'ok'])).toHaveLength(4);
});

it('never waits longer than a minute', () => {
  const delivery$ = [2, 4, 8, 16, 32, 60, 60].map((wait) => 'k'.padEnd(wait, '-')).join('') + 'r';
  expect(check({ delivery$ }, [...Array(7).fill('unavailable'), 'ok'])).toHaveLength(8);
});

it('gives up on a result that is refused', () => {
  expect(check({ delivery$: 'k-x' }, ['unavailable', 'ticket-expired'])).toHaveLength(2);
});
