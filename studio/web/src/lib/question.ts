/** One request to the engine, wherever that runs. Aborting it stops the work. */
export interface Question {
  /** A route, perhaps with a query. */
  address: string;
  body?: string;
  /** Whether it takes so little work that others may wait behind it. */
  isQuick: boolean;
  signal?: AbortSignal;
  report?: (progress: never) => void;
}
