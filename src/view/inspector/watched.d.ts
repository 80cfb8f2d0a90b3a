/** Made by scripts/watched-sources.js: where each watched stream is, by its name. */
declare module 'virtual:watched' {
  const watched: Readonly<Record<string, { readonly file: string; readonly text: string }>>;
  export default watched;
}
