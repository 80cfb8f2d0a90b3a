import { fireEvent, within } from '@testing-library/dom';
import { vi } from 'vitest';
import { settle } from './page-browser.ts';

const SYMBOLS = {
  covered: '#',
  flag: 'F',
  question: '?',
  'mine-found': 'G',
  'mine-missed': 'R',
  'mine-hit': 'X',
  'mark-wrong': 'W',
};

/** Looks at the page and acts on it, as a player does. Each action waits for the page to settle. */
export class Player {
  all(selector) {
    return [...document.querySelectorAll(selector)];
  }

  texts(selector) {
    return this.all(selector).map((element) => element.textContent);
  }

  /** The values of an attribute, wherever it is. */
  values(attribute) {
    return this.all(`[${attribute}]`).map((element) => element.getAttribute(attribute));
  }

  /** The topmost dialog, or undefined. */
  get dialog() {
    return this.all('dialog[open]').at(-1);
  }

  /** By role and name, or undefined. An open dialog keeps the rest of the page out of reach. */
  find(role, name) {
    const found = within(this.dialog ?? document.body).queryAllByRole(role, { name });
    return found.find((element) => !element.closest('#menu, #again'));
  }

  get(role, name) {
    const found = this.find(role, name);
    if (!found) throw new Error(`The page shows no ${role} "${name}".`);
    return found;
  }

  field(label) {
    return within(this.dialog ?? document.body).getByLabelText(label);
  }

  cell(column, row) {
    return document.getElementById('minefield').children[row].children[column];
  }

  /** Rows of: digits, # covered, F flag, ? question, G green, R red, X hit, W wrong mark. */
  get picture() {
    const symbolOf = (cell) => SYMBOLS[cell.dataset.state] ?? (cell.textContent || '0');
    return this.all('#minefield [role=row]').map((row) => [...row.children].map(symbolOf).join(''));
  }

  get status() {
    return this.values('data-status')[0];
  }

  get message() {
    return this.texts('#notes [role=status]')[0];
  }

  get alert() {
    return this.texts('#alert')[0];
  }

  get time() {
    return this.texts('#time')[0];
  }

  get minesLeft() {
    return this.texts('#mines-left')[0];
  }

  get isPractice() {
    return !document.getElementById('practice').hidden;
  }

  /** Clicks a cell with the mouse. */
  click(column, row, side = 'left') {
    const button = ['left', 'middle', 'right'].indexOf(side);
    fireEvent.mouseDown(this.cell(column, row), { button });
    fireEvent.mouseUp(this.cell(column, row), { button });
    return settle();
  }

  /** Clicks a button by its name, or any element. */
  press(target) {
    const element = target instanceof Element ? target : this.get('button', target);
    element.focus();
    fireEvent.click(element);
    return settle();
  }

  /** Chooses an entry of a menu: "More", or one behind a door. */
  more(name) {
    return this.press(
      this.all('.menu :is(button, a)').find((entry) => entry.textContent.trim() === name) ?? name,
    );
  }

  key(key, target = document.activeElement) {
    target.focus();
    const isUnhandled = fireEvent.keyDown(target, { key });
    if (isUnhandled && key === 'Enter') target.form?.requestSubmit();
    if (isUnhandled && key === 'Escape') this.dialog?.close();
    return settle();
  }

  /** Types into a box, moves a slider, or chooses an option by its text. */
  fill(label, text) {
    const field = label instanceof Element ? label : this.field(label);
    const option = [...(field.options ?? [])].find(({ textContent }) => textContent === text);
    field.focus();
    fireEvent.input(field, { target: { value: option?.value ?? text } });
    fireEvent.change(field);
    return settle();
  }

  pickFile(name, bytes, label = 'Open file') {
    fireEvent.change(this.field(label), { target: { files: [new File([bytes], name)] } });
    return settle();
  }

  /** Follows a link to this page, which does not load it again. */
  follow(link) {
    location.hash = link;
    return settle();
  }

  /** Moves the clock, which otherwise stands still. */
  async wait(ms) {
    await vi.advanceTimersByTimeAsync(ms);
    await settle();
  }
}
