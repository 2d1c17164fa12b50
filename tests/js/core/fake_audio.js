/** Just enough of Web Audio and of storage to record what would be heard and remembered. */

class Param {
  /** The value that it is heading for. */
  value = 1;
  #head = (value) => Object.assign(this, { value });
  setValueAtTime = this.#head;
  setTargetAtTime = this.#head;
  linearRampToValueAtTime = this.#head;
  exponentialRampToValueAtTime = this.#head;
}

class Node {
  gain = new Param();

  constructor(context, options) {
    Object.assign(this, { context, frequency: options?.frequency });
  }

  connect(next) {
    this.next = next;
    return next;
  }

  disconnect() {}

  stop() {}
}

/** Install a fresh set. `waves` gets every oscillator that is started. */
export function fakeAudio({ state = "running", stored = {} } = {}) {
  const resumes = [];
  const audio = {
    state,
    stored,
    currentTime: 0,
    waves: [],
    resume: () => new Promise((resolve) => resumes.push(resolve)),
    /** Let the audio run, as a browser does at a tap. */
    async allow() {
      audio.state = "running";
      for (const resolve of resumes.splice(0)) resolve();
      await Promise.resolve();
    },
  };
  const globals = {
    AudioContext: new Proxy(class {}, { construct: () => audio }),
    GainNode: Node,
    OscillatorNode: class extends Node {
      start(at) {
        audio.waves.push(Object.assign(this, { at }));
      }
    },
    localStorage: {
      getItem: (key) => stored[key],
      setItem: (key, value) => Object.assign(stored, { [key]: value }),
    },
  };
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
  return audio;
}

/** Say whether nothing between a wave's own envelope and the speaker is turned down. */
export function isHeard(wave) {
  for (let node = wave.next.next; node; node = node.next) if (!node.gain.value) return false;
  return true;
}
