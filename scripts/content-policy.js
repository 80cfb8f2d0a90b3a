// A worker inherits the page's policy, which keeps a student's code from `eval` and other hosts.
const POLICY = "default-src 'self'; worker-src 'self' blob: data:; img-src 'self' data:";

/** A Vite plugin that puts the policy in the page, since a static host sends no such header. */
export function contentPolicy() {
  return {
    name: 'content-policy',
    transformIndexHtml(html, { server }) {
      // The dev server sends style sheets as inline styles.
      const content = server ? `${POLICY}; style-src 'self' 'unsafe-inline'` : POLICY;
      const meta = `<meta http-equiv="Content-Security-Policy" content="${content}" />`;
      return html.replace('<title>', `${meta}\n<title>`);
    },
  };
}
