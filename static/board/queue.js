// Shows things one after another, so that nothing is cut short by what follows. It touches no page.

const UNHURRIED = 2; // jobs may wait before the rest are played faster
const FASTEST = 4;

export class Queue {
  isIdle = true;
  #toSkip = 0; // how many jobs, the running one included
  #jobs = [];
  #sleepers = new Set();

  /** `onChange` is called when it starts and when it falls idle. */
  constructor({ onChange = () => {}, onError = (error) => reportError(error) } = {}) {
    Object.assign(this, { onChange, onError });
  }

  /** How many times faster than usual to play, so that a page never falls far behind. */
  get rate() {
    return Math.min(FASTEST, 1 + Math.max(0, this.#jobs.length - UNHURRIED) / 3);
  }

  get isSkipping() {
    return this.#toSkip > 0;
  }

  add(job) {
    this.#jobs.push(job);
    if (this.isIdle) this.#run();
  }

  /** For a job to await. */
  wait(ms) {
    if (this.isSkipping) return Promise.resolve();
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        this.#sleepers.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, ms / this.rate);
      this.#sleepers.add(wake);
    });
  }

  /** The jobs that it has now still run, and in order, but wait for nothing. */
  skip() {
    if (this.isIdle) return;
    this.#toSkip = this.#jobs.length + 1;
    for (const wake of this.#sleepers) wake();
  }

  async #run() {
    this.isIdle = false;
    this.onChange();
    while (this.#jobs.length) {
      try {
        await this.#jobs.shift()();
      } catch (error) {
        this.onError(error);
      }
      this.#toSkip = Math.max(0, this.#toSkip - 1);
    }
    this.isIdle = true;
    this.onChange();
  }
}
