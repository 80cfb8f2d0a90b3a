/** A Vite plugin that builds index.html without its comments and indentation. It has no `<pre>`. */
export function compactPage() {
  return {
    name: 'compact-page',
    apply: 'build',
    transformIndexHtml: (html) =>
      html
        .replace(/<!--.*?-->/gs, '')
        .replace(/\s+/g, ' ')
        .replace(/ (?=\/?>)/g, ''),
  };
}
