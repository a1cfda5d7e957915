/** A preference of this browser's, the same in every tab. It is read before the workspace, which takes a moment. */
export class Kept<T> {
  #value: T;
  #key: string;

  constructor(name: string, initial: T) {
    // The version is in the key, so that a page which stores other shapes never reads these.
    this.#key = `wuzi.1.${name}`;
    this.#value = $state.raw(this.#stored() ?? initial);
    addEventListener('storage', ({ key }) => {
      if (key === this.#key) this.#value = this.#stored() ?? initial;
    });
  }

  #stored(): T | null {
    try {
      return JSON.parse(localStorage.getItem(this.#key) ?? 'null');
    } catch {
      return null;
    }
  }

  get value() {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
    } catch {
      // Storage is off or full, and the page works on without it.
    }
  }
}
