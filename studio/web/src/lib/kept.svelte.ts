/** In every key, so that a page which stores other shapes never reads these. */
const VERSION = 1;

/** A value that outlives a reload: in this tab, or with `localStorage` in every tab. */
export class Kept<T> {
  #value: T;
  #key: string;
  #storage: 'sessionStorage' | 'localStorage';

  constructor(name: string, initial: T, storage: 'sessionStorage' | 'localStorage' = 'sessionStorage') {
    this.#key = `wuzi.${VERSION}.${name}`;
    this.#storage = storage;
    this.#value = $state.raw(this.#read() ?? initial);
  }

  get value() {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    try {
      window[this.#storage].setItem(this.#key, JSON.stringify(value));
    } catch {
      // Storage is off or full. The page still works, and the URL still holds the position.
    }
  }

  #read(): T | null {
    try {
      return JSON.parse(window[this.#storage].getItem(this.#key) ?? 'null');
    } catch {
      return null;
    }
  }
}
