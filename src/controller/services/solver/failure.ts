export const SOLVER_FAILED = 'The solver could not be run. Check the connection, and try again.';
