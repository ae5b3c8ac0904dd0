// Quiet sounds, made on the spot so that there is nothing to download.

import { on, prefers, state } from "./page.js";

const WIN_HZ = [523, 659, 784, 1047];
/** A sound that has waited this long for the speaker no longer belongs to its move. */
const STALE_MS = 2000;
let audio = null;

function envelope(start, seconds, volume) {
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(volume, start);
  gain.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  gain.connect(audio.destination);
  return gain;
}

/** A card on cloth: a short breath of filtered noise. */
function pat() {
  const buffer = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: 1500, Q: 0.7 });
  noise.connect(filter).connect(envelope(audio.currentTime, 0.08, 0.22));
  noise.start();
}

function note(frequency, delay, seconds) {
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency });
  tone.connect(envelope(start, seconds, 0.08));
  tone.start(start);
  tone.stop(start + seconds);
}

async function sound(play) {
  if (!prefers("sounds") || document.hidden) return;
  audio ??= new AudioContext();
  const asked = performance.now();
  await wake();
  if (audio?.state === "running" && performance.now() - asked < STALE_MS) play();
}

/** A call or another app's sound suspends ours, and the browser does not start it again. */
function wake() {
  if (audio && audio.state !== "running") return audio.resume().catch(() => null);
}

// Safari lets sound start only during one of these, which may come just after the move.
for (const gesture of ["touchend", "click", "keydown"]) addEventListener(gesture, wake);

// After a screen lock, iOS may leave an AudioContext silent for good, so a new one is made.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) return;
  audio?.close().catch(() => null);
  audio = null;
});

on("acted", ({ action }) => action.showsNothing || sound(pat));
on("settled", ({ before, refused }) => {
  if (refused) sound(() => note(150, 0, 0.15));
  else if (state.dataset.status === "won" && before.status !== "won") {
    for (const [index, hz] of WIN_HZ.entries()) sound(() => note(hz, index * 0.12, 0.7));
  }
});
