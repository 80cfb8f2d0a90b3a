const PREFIX = '\0lazy-style:';

/**
 * A Vite plugin that ships each style sheet inside the script that imports it. Vite asks for a
 * separate sheet only once, so one failed request would leave a dialog unstyled for the whole visit.
 */
export function lazyStyles() {
  return {
    name: 'lazy-styles',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: /\.css$/ },
      async handler(source, importer) {
        if (!importer?.endsWith('.ts')) return null;
        // The ending keeps Vite's own CSS plugins away from this module.
        return `${PREFIX}${(await this.resolve(source, importer)).id}.js`;
      },
    },
    load: {
      filter: { id: new RegExp(`^${PREFIX}`) },
      handler: (id) => `
        import text from ${JSON.stringify(`${id.slice(PREFIX.length, -'.js'.length)}?inline`)};
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(text);
        document.adoptedStyleSheets.push(sheet);`,
    },
  };
}
