import { messageOf } from './words';

type Work<T> = (signal: AbortSignal, report: (value: T) => void) => Promise<T | undefined> | undefined;

/** The latest answer to a question. Asking again cancels the last request, so no stale answer lands. */
export class Task<T> {
  value = $state.raw<T>();
  error = $state('');
  busy = $state(false);
  #running?: AbortController;

  /** Make it while a component starts: it is cancelled when the component goes. */
  constructor() {
    $effect(() => () => this.#running?.abort());
  }

  async run(work: Work<T>) {
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    const report = (value: T | undefined) => {
      if (!signal.aborted) [this.value, this.error] = [value, ''];
    };
    this.busy = true;
    try {
      report(await work(signal, report));
    } catch (error) {
      if (!signal.aborted) [this.value, this.error] = [undefined, messageOf(error)];
    }
    if (!signal.aborted) this.busy = false;
  }

  /** Stops the work, and keeps what it has reported. */
  stop() {
    this.#running?.abort();
    this.busy = false;
  }

  clear() {
    this.stop();
    [this.value, this.error] = [undefined, ''];
  }
}

/** A task that runs again when the state that it reads changes. The old answer stays until the new one comes. */
export function watch<T>(work: Work<T>) {
  const task = new Task<T>();
  $effect(() => void task.run(work));
  return task;
}

/** Like `watch`, for an answer that would mislead if it outlived its question. */
export function watchAfresh<T>(work: Work<T>) {
  const task = new Task<T>();
  $effect(() => {
    task.clear();
    void task.run(work);
  });
  return task;
}
