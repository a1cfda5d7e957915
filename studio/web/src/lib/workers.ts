/**
 * Asks the engine that the one-file studio carries, as WebAssembly in Workers. A page from a file shares no
 * memory with them, so work is stopped by ending its Worker.
 */
import { t } from './language';
import type { Question } from './question';

declare const wasm_bindgen: {
  initSync(from: { module: WebAssembly.Module }): void;
  answer(address: string, body: string): string;
};

/** A plain text is progress. */
type News = string | { done: string } | { refused: string } | { crashed: string };

/** A Worker's whole script, after the bindings. It is copied as text, so it can use nothing around it. */
function serve() {
  onmessage = ({ data: { module, address, body } }) => {
    try {
      if (module) wasm_bindgen.initSync({ module });
      else postMessage({ done: wasm_bindgen.answer(address, body) });
    } catch (error) {
      postMessage(typeof error === 'string' ? { refused: error } : { crashed: String(error) });
    }
  };
}

const embedded = (id: string) => document.getElementById(id)?.textContent ?? '';

export const carriesEngine = !!document.getElementById('engine');

/** A module whose one function makes a SIMD vector, as the engine's do. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];

export const canRunEngine = () =>
  !carriesEngine || (typeof WebAssembly === 'object' && WebAssembly.validate(Uint8Array.from(SIMD_PROBE)));

async function compile() {
  const bytes = await (await fetch(`data:application/wasm;base64,${embedded('engine')}`)).arrayBuffer();
  const script = new Blob([embedded('bindings'), `\n(${serve})();`], { type: 'text/javascript' });
  return { module: await WebAssembly.compile(bytes), script: URL.createObjectURL(script) };
}

let compiled: ReturnType<typeof compile> | undefined;

/** Keeps one Worker ready, and starts more while it is busy. */
class Pool {
  #idle?: Worker;

  async ask({ address, body = '', signal, report }: Question) {
    const { module, script } = await (compiled ??= compile());
    signal?.throwIfAborted();
    const worker = this.#idle ?? new Worker(script);
    if (worker !== this.#idle) worker.postMessage({ module });
    this.#idle = undefined;

    let abort = () => {};
    const ending = await new Promise<Exclude<News, string>>((end) => {
      signal?.addEventListener('abort', (abort = () => end({ crashed: 'stopped' })));
      worker.onerror = ({ message }) => end({ crashed: message });
      worker.onmessage = ({ data }: MessageEvent<News>) =>
        typeof data === 'string' ? signal?.aborted || report?.(JSON.parse(data) as never) : end(data);
      worker.postMessage({ address, body });
    });
    signal?.removeEventListener('abort', abort);
    if ('crashed' in ending || this.#idle) worker.terminate();
    else this.#idle = worker;

    if ('done' in ending) return JSON.parse(ending.done);
    throw new Error('refused' in ending ? ending.refused : t('The engine failed: {crashed}', ending));
  }
}

const [forQuick, forJobs] = [new Pool(), new Pool()];
let queue: Promise<unknown> = Promise.resolve();

export function askWorkers(question: Question): Promise<unknown> {
  if (!question.isQuick) return forJobs.ask(question);
  // Finishing a quick one costs less than starting a new Worker.
  const answer = queue.then(() => {
    question.signal?.throwIfAborted();
    return forQuick.ask({ ...question, signal: undefined });
  });
  queue = answer.catch(() => {});
  return answer;
}
