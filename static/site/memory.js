// What a tab remembers across a reload, for one person. Whatever they leave is wiped by the first
// page that is not theirs.

export class Memory {
  #storage;
  #prefix;

  /** `open` gives the storage. A browser may refuse it, and then nothing is remembered. */
  constructor(open, owner, name = "memory") {
    this.#prefix = `${name}:`;
    try {
      this.#storage = open();
      if (this.recall("owner") !== owner) this.#wipe();
    } catch {
      this.#storage = undefined;
    }
    this.keep("owner", owner);
  }

  recall(key) {
    try {
      return JSON.parse(this.#storage.getItem(this.#prefix + key)) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Without a value, this forgets the key. */
  keep(key, value) {
    try {
      if (value === undefined) this.#storage.removeItem(this.#prefix + key);
      else this.#storage.setItem(this.#prefix + key, JSON.stringify(value));
    } catch {
      // The storage is full or refused. The page itself still has the value.
    }
  }

  #wipe() {
    for (const key of Object.keys(this.#storage)) {
      if (key.startsWith(this.#prefix)) this.#storage.removeItem(key);
    }
  }
}
