declare module 'virtual:sources' {
  const sources: import('../../../model/marbles/program.ts').Sources;
  export default sources;
}

declare module 'virtual:dom' {
  const packages: import('../../../model/marbles/program.ts').Files;
  export default packages;
}
