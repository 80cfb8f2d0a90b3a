export const WHAT_THE_DOM_HAS = [
  'Your code runs away from this page, on a small DOM of its own, and you see a copy of that. It has `document`, elements and their children, `textContent`, `innerHTML`, attributes, `dataset`, `classList`, `style`, selectors, listeners and timers. It has no sizes or positions, focus, canvas, sound, dialogs, storage or network.',
  'The copy sends `click` and `contextmenu`. It shows up to 1,000 elements with their text, `data-state`, `data-status`, `hidden` and `disabled`, and of their `style` the colours, sizes, grid and flex. It shows no pictures, links, fields or style sheets. Buttons side by side are laid out as a board for you.',
];

export function lackingInWords(name: string): string {
  return `The small DOM here has no ${name}. It has elements, text, attributes, selectors and events, and no layout, storage or network.`;
}
