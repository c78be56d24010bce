// On the audio thread: plays the voice and the toys, and pairs what is heard with what is played at that very moment.

const BLOCK = 128;
const INAUDIBLE = 1e-5;

class BothEnds extends AudioWorkletProcessor {
  queue = [];
  at = 0;
  done = 0;
  loan = 0;
  fading = 0;

  constructor({ processorOptions: { pieceLength } }) {
    super();
    this.pieceLength = pieceLength;
    this.#newPiece();
    this.port.onmessage = ({ data: { hush, voice, loan } }) => {
      if (hush) {
        this.done += this.queue.reduce((sum, each) => sum + each.length, -this.at);
        [this.queue, this.at] = [[], 0];
      }
      if (loan !== undefined) [this.loan, this.done] = [loan, 0];
      if (voice?.length) this.queue.push(voice);
    };
  }

  #newPiece() {
    const silence = () => new Float32Array(this.pieceLength);
    Object.assign(this, { heard: silence(), played: silence(), filled: 0, peak: 0 });
  }

  /** When the voice stops short it dies away, since a sudden drop would click. */
  #next() {
    const voice = this.queue[0];
    if (!voice) return (this.fading = Math.abs(this.fading) > INAUDIBLE ? this.fading * 0.98 : 0);
    this.fading = voice[this.at++];
    this.done++;
    if (this.at === voice.length) [this.at] = [0, this.queue.shift()];
    return this.fading;
  }

  #handOver() {
    const { heard, played, done, loan, peak } = this;
    this.port.postMessage({ heard, played, done, loan, peak }, [heard.buffer, played.buffer]);
    this.#newPiece();
  }

  process([[microphone], [toys]], [[loudspeaker]]) {
    for (let n = 0; n < BLOCK; n++) {
      const heard = (this.heard[this.filled] = microphone?.[n] ?? 0);
      this.peak = Math.max(this.peak, heard);
      loudspeaker[n] = this.played[this.filled] = this.#next() + (toys?.[n] ?? 0);
      if (++this.filled === this.pieceLength) this.#handOver();
    }
    return true;
  }
}

registerProcessor("both-ends", BothEnds);
