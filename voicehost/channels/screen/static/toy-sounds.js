// The sounds of things that are touched. All are short, soft and pure, so that none is like a voice.
import { loudspeaker } from "./ringing.js";

// Each note slides from one pitch to another, in Hz, and lasts so many seconds.
export const VOICES = {
  plink: [[660, 660, 0.3]],
  pop: [[330, 740, 0.09]],
  plop: [[700, 240, 0.07], [300, 820, 0.1]],
  rustle: [[294, 294, 0.08], [370, 370, 0.08], [440, 440, 0.16]],
  rattle: [[520, 400, 0.04], [620, 460, 0.04], [480, 380, 0.04], [560, 420, 0.06]],
  wriggle: [[440, 560, 0.07], [560, 440, 0.07], [440, 660, 0.1]],
  hum: [[294, 330, 0.12], [392, 440, 0.18]],
  full: [[392, 370, 0.12], [294, 262, 0.2]],
  snuffle: [[220, 300, 0.07], [220, 300, 0.07], [260, 392, 0.13]],
  squeak: [[1050, 1400, 0.08], [1300, 1050, 0.1]],
  chirp: [[1200, 1750, 0.06], [1300, 1900, 0.06], [1750, 1300, 0.1]],
  peep: [[1400, 1800, 0.07], [1400, 1900, 0.09]],
};
// Things further to the right are higher, on a scale that has no sour notes.
const SEMITONES = [-5, -3, 0, 2, 4];
const LOUDNESS = 0.09;
// A whole hand makes one sound.
const LEAST_GAP_SECONDS = 0.08;
let connect = (gain) => gain.connect(gain.context.destination);
let soundedAt = -Infinity;

/** With the host's voice, so that the host can take their echo out of what it hears. */
export function playToysThrough(node, input) {
  connect = (gain) => gain.connect(node, 0, input);
}

/** `pitch` is from 0 to 1. */
export function soundToy(voice, { loudness, pitch }) {
  const audio = loudspeaker();
  let start = audio.currentTime;
  if (start - soundedAt < LEAST_GAP_SECONDS) return;
  soundedAt = start;
  const shift = 2 ** ((SEMITONES[Math.floor(pitch * SEMITONES.length)] ?? 0) / 12);
  for (const [from, to, seconds] of VOICES[voice] ?? VOICES.plink) {
    const [tone, fade, end] = [new OscillatorNode(audio), new GainNode(audio, { gain: 0 }), start + seconds];
    tone.frequency.setValueAtTime(from * shift, start).exponentialRampToValueAtTime(to * shift, end);
    fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDNESS * loudness, start + 0.01);
    fade.gain.exponentialRampToValueAtTime(0.002, end);
    connect(tone.connect(fade));
    tone.start(start);
    tone.stop(end);
    start = end;
  }
}
