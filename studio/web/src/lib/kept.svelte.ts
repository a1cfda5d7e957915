/** In every key, so that a page which stores other shapes never reads these. */
const VERSION = 1;

type Storage = 'sessionStorage' | 'localStorage';

const keyOf = (name: string) => `wuzi.${VERSION}.${name}`;

function stored<T>(name: string, storage: Storage): T | null {
  try {
    return JSON.parse(window[storage].getItem(keyOf(name)) ?? 'null');
  } catch {
    return null;
  }
}

/** A value that outlives a reload: in this tab, or with `localStorage` in every tab. */
export class Kept<T> {
  #value: T;
  #key: string;
  #storage: Storage;

  constructor(name: string, initial: T, storage: Storage = 'sessionStorage') {
    [this.#key, this.#storage] = [keyOf(name), storage];
    this.#value = $state.raw(stored(name, storage) ?? initial);
    if (storage === 'localStorage')
      addEventListener('storage', ({ key }) => {
        if (key === this.#key) this.#value = stored(name, storage) ?? initial;
      });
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
}
