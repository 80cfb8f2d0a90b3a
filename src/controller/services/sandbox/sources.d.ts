declare module 'virtual:sources' {
  const sources: import('../../../model/marbles/program.ts').Sources;
  export default sources;
}
