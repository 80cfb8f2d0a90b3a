// @vitest-environment happy-dom
import { getByRole } from '@testing-library/dom';
import { of, Subject } from 'rxjs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { named } from '../../../src/model/trace/tags.ts';
import { TraceView } from '../../../src/view/shared/trace/trace.ts';
import { run, traced } from '../../model/trace/support.ts';

/** Runs a pipe on 1, 3 and 4 in virtual time, and shows its trace. */
function show(operators, options = {}) {
  const source = `import * as Rx from 'rxjs';
    export const in$ = new Rx.Subject(); export const out$ = in$.pipe(
      ${operators.join(',\n')}
    );`;
  const { in$, out$ } = run(source);
  vi.useFakeTimers({ now: 0 });
  const trace = traced(
    () => {
      named('out$', out$).subscribe({ error() {} });
      [1, 3, 4].forEach((value, index) => setTimeout(() => in$.next(value), 1 + 2 * index));
      vi.runAllTimers();
    },
    { now: Date.now },
  );
  vi.useRealTimers();
  const view = new TraceView();
  document.body.replaceChildren(view.element);
  const binding = view.bind(of({ trace, files: { 'code.ts': source }, ...options }));
  onTestFinished(() => binding.unsubscribe());
  const texts = (selector, within = view.element) =>
    [...within.querySelectorAll(selector)].map(({ textContent }) => textContent.trim());
  return {
    texts,
    press: (name) => getByRole(view.element, 'button', { name }).click(),
    lanes: () =>
      [...view.element.querySelectorAll('[data-lane]')].map((lane) =>
        texts('code, [data-marble]', lane).join(' '),
      ),
  };
}

const PARITY = ['Rx.map((n) => n % 2)', 'Rx.distinctUntilChanged()'];

test('a lane opens into its operators, where a dropped value is plain to see', () => {
  const { lanes, press } = show(PARITY);
  expect(lanes()).toEqual(['out$ 1 0']);
  press('Inside out$');
  expect(lanes()).toEqual(['out$ 1 0', 'in$ 1 3 4', 'map 1 1 0', 'distinctUntilChanged 1 0']);
  expect(document.querySelector('[data-operator=map]').dataset.source).toBe('code.ts:3');
});

test('stepping goes over a lane, into it and out, with the line lit and the causes listed', () => {
  const { texts, press } = show(PARITY, { frame: 1 });
  const step = (name) => (press(name), texts('.caption')[0].split('. ')[1]);
  expect(['Step into', 'Step forward'].map(step)).toEqual(['in$: 3.', 'map: 1.']);
  expect(texts('mark')).toEqual([`${PARITY[0]},`]);
  expect(texts('.causes code').slice(-2)).toEqual(['in$: 3', 'map: 1']);
  expect(['Step out', 'Step back'].map(step)).toEqual(['out$: 0.', 'out$: 1.']);
});

test('inner streams start, and are cancelled, complete or fail', () => {
  const inner = (operator) => `Rx.${operator}(() => Rx.timer(3))`;
  expect(
    show([inner('switchMap')], { open: ['out$'] })
      .lanes()
      .slice(2, 5),
  ).toEqual(['inner 1 [ !', 'inner 2 [ !', 'inner 3 [ 0 |']);
  expect(show(['Rx.switchMap(() => Rx.throwError(() => 1))'], { open: 'all' }).lanes()).toContain(
    'inner 1 [ #',
  );
});

test('a leak names the line that subscribes', () => {
  const { texts } = show(['Rx.mergeMap(() => Rx.concat(Rx.of(1), Rx.NEVER))']);
  expect(texts('.leak:not([hidden])')).toEqual([
    'A leak? Subscriptions keep piling up at mergeMap in code.ts:3.',
  ]);
});

test('nothing shows until there is a trace', () => {
  const [view, shown$] = [new TraceView(), new Subject()];
  const binding = view.bind(shown$);
  expect(view.element.hidden).toBe(true);
  shown$.next({ trace: traced(() => {}), files: {} });
  expect(view.element.hidden).toBe(false);
  binding.unsubscribe();
});
