/**
 * A Vite plugin by which the first paint is the whole game. Before the script has run, the page is
 * only a header whose buttons do nothing. Vite would drop the attribute from index.html.
 */
export function paintWhole() {
  return {
    name: 'paint-whole',
    apply: 'build',
    transformIndexHtml: (html) => html.replace('<script type="module"', '$& blocking="render"'),
  };
}
