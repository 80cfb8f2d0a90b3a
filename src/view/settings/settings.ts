import { fromEvent, map, merge, type Observable, type Subscription } from 'rxjs';
import type { PreferenceKey, Preferences } from '../../model/shared/preferences.ts';
import { element, type Child } from '../dom.ts';
import { Dialog } from '../shared/dialog.ts';
import { row, switchInput } from '../shared/elements.ts';
import './settings.css';

type Change = Partial<Preferences>;
type Switch = {
  [Key in PreferenceKey]: Preferences[Key] extends boolean ? Key : never;
}[PreferenceKey];

/** One preference's control. */
interface Control {
  readonly element: HTMLElement;
  readonly change$: Observable<Change>;
  show(values: Preferences): void;
}

/** The "Settings" dialog. There is nothing to confirm: each change is sent as it is made. */
export class SettingsView {
  readonly #comfort = [
    choice('Theme', 'theme', { system: 'System', light: 'Light', dark: 'Dark' }),
    choice('Skin', 'skin', { modern: 'Modern', classic: 'Classic' }),
    toggle('Motion', 'motion'),
    toggle('Dim numbers that have their flags', 'dimNumbers'),
    toggle('Hide the clock until the game ends', 'hideClock'),
    toggle('Hide Learn RxJS and Streams', 'hideLearning'),
    toggle('Ask before help makes a game practice', 'askBeforeHelp'),
    toggle('Play sounds', 'sound'),
    slider('Volume', 'volume', { min: 0, max: 1, step: 0.05 }, (v) => `${Math.round(v * 100)} %`),
    slider('Long press', 'longPressMs', { min: 150, max: 1000, step: 25 }, (ms) => `${ms} ms`),
  ];
  readonly #rules = [
    toggle('Question marks', 'questionMarks'),
    toggle('Left click on a number chords', 'clickChords'),
    choice('First click', 'firstClick', {
      opening: 'Opens an area',
      cell: 'Is only safe (classic)',
    }),
  ];

  readonly #controls = [...this.#comfort, ...this.#rules];

  readonly change$ = merge(...this.#controls.map(({ change$ }) => change$));
  readonly dialog = new Dialog(
    'Settings',
    group('Look, sound and touch', this.#comfort),
    group(
      'Rules',
      this.#rules,
      'These apply from the next game. In a ranked game, the first click always opens an area.',
    ),
  );

  bind(values$: Observable<Preferences>): Subscription {
    return values$.subscribe((values) => this.#controls.forEach((one) => one.show(values)));
  }
}

function group(title: string, controls: readonly Control[], note?: string): HTMLElement {
  return element(
    'section',
    { class: 'settings' },
    element('h3', {}, title),
    ...controls.map((control) => control.element),
    note !== undefined && element('p', { class: 'muted' }, note),
  );
}

function toggle(label: string, key: Switch): Control {
  const input = switchInput();
  return {
    element: labelled(label, key, input),
    change$: fromEvent(input, 'change').pipe(map(() => ({ [key]: input.checked }))),
    show: (values) => (input.checked = values[key]),
  };
}

function choice<Key extends 'theme' | 'skin' | 'firstClick'>(
  label: string,
  key: Key,
  names: Record<Preferences[Key], string>,
): Control {
  const options = Object.entries<string>(names).map(([value, name]) => new Option(name, value));
  const select = element('select', {}, ...options);
  return {
    element: labelled(label, key, select),
    change$: fromEvent(select, 'change').pipe(map(() => ({ [key]: select.value }))),
    show: (values) => (select.value = values[key]),
  };
}

function slider(
  label: string,
  key: 'volume' | 'longPressMs',
  range: { min: number; max: number; step: number },
  format: (value: number) => string,
): Control {
  const input = element('input', { type: 'range', ...range });
  const reading = element('span', { class: 'muted reading', 'aria-hidden': 'true' });
  return {
    element: labelled(label, key, input, reading),
    change$: fromEvent(input, 'input').pipe(map(() => ({ [key]: input.valueAsNumber }))),
    show: (values) => {
      input.valueAsNumber = values[key];
      input.ariaValueText = reading.textContent = format(values[key]);
    },
  };
}

function labelled(
  label: string,
  key: string,
  control: HTMLElement,
  reading: Child = null,
): HTMLElement {
  control.id = `setting-${key}`;
  return row(element('label', { for: control.id }, label), reading, control);
}
