/** Importing this gives a build's tags their places, so whoever traces in the page must import it. */
declare module 'virtual:places' {
  /** The text of each tagged file, by its path. */
  export const files: Readonly<Record<string, string>>;
}

/** The places alone, for a tracer that brings the few files that it needs. */
declare module 'virtual:places/table';
