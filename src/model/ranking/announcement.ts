/** The name of the meta tag by which a server tells the page that it keeps a ranking. */
export const ANNOUNCEMENT = 'marblesweeper-ranking';
