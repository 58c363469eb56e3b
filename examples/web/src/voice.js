// The user's sound. It keeps to the scene's time, so that the lips and the sound stay together on a slow machine.

/** @import { Core } from "./core.js" */

/** Speech has little above half this rate, and the lip-sync model uses none of it. */
const SAMPLE_RATE = 16_000;
/** In seconds. Finding the lips for a longer sound would hold the page up. */
const LONGEST = 120;
/** The sound is moved when it is this many seconds from the lips. */
const MOST_DRIFT = 0.15;

export class Voice {
  /** The seconds since it began, which are negative while it waits. */
  #elapsed = Infinity;
  #seconds = 0;
  #audio = new Audio();

  /**
   * @param {Core} core
   * @param {HTMLButtonElement} again
   */
  constructor(core, again) {
    this.core = core;
    this.again = again;
    again.onclick = () => this.say(0);
  }

  /**
   * @param {ArrayBuffer} bytes Of a sound file.
   * @returns {Promise<number>} Its length in seconds.
   */
  async hear(bytes) {
    const file = new Blob([bytes]);
    const sound = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes).catch(() => {
      throw new Error("this browser cannot decode it as a sound");
    });
    if (sound.duration > LONGEST) throw new Error(`it is longer than this page's limit of ${LONGEST} s`);
    const mixer = new OfflineAudioContext(1, sound.length, SAMPLE_RATE);
    const source = new AudioBufferSourceNode(mixer, { buffer: sound });
    source.connect(mixer.destination);
    source.start();
    this.core.ask({ hear: SAMPLE_RATE }, (await mixer.startRendering()).getChannelData(0).slice().buffer);
    URL.revokeObjectURL(this.#audio.src);
    [this.#audio.src, this.#seconds, this.again.disabled] = [URL.createObjectURL(file), sound.duration, false];
    return sound.duration;
  }

  /** The seconds that have been said, while it is being said. */
  get time() {
    return this.#elapsed >= 0 && this.#elapsed < this.#seconds ? this.#elapsed : undefined;
  }

  /** @param {number} delay In seconds. */
  say(delay) {
    [this.#elapsed, this.#audio.currentTime] = [-delay, 0];
  }

  /** @param {number} seconds 0 while the scene is paused. */
  advance(seconds) {
    const audio = this.#audio;
    this.#elapsed += seconds;
    if (this.time === undefined || seconds === 0) {
      audio.pause();
    } else {
      if (!audio.seeking && Math.abs(audio.currentTime - this.time) > MOST_DRIFT) audio.currentTime = this.time;
      // A browser may refuse to play before the first click. The lips move all the same.
      if (audio.paused && !audio.ended) audio.play().catch(() => {});
    }
    return this.time;
  }
}
