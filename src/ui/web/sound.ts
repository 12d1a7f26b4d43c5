import { signal } from "@preact/signals";

/** The pitches of each sound's notes, in hertz. */
const sounds = {
  tap: [520],
  good: [660, 880],
  bad: [220, 175],
  win: [523, 659, 784, 1047],
  lose: [392, 311, 262],
};

export type Sound = keyof typeof sounds;

const noteSeconds = 0.09;
let audio: AudioContext | undefined;

/** Off until it is asked for. */
export const soundOn = signal(false);

export function playSound(sound: Sound): void {
  if (!soundOn.peek()) return;
  audio ??= new AudioContext();
  for (const [index, frequency] of sounds[sound].entries()) {
    const start = audio.currentTime + index * noteSeconds;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * noteSeconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * noteSeconds);
  }
}
