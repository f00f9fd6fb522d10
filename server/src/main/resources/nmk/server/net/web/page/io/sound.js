// The page's two sounds, which are computed and not loaded.

const TONES = {
  move: { hertz: 440, volume: 0.12, seconds: 0.07 },
  warning: { hertz: 880, volume: 0.2, seconds: 0.6 },
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only once a person has done something on the page.
for (const type of ["click", "keydown"]) {
  addEventListener(type, () => {
    if (navigator.userActivation?.isActive) (audio ??= new AudioContext()).resume().catch(() => {});
  });
}

/** @param {keyof typeof TONES} name */
export function sound(name) {
  if (audio?.state !== "running") return;
  const { hertz, volume, seconds } = TONES[name];
  const end = audio.currentTime + seconds;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
  const loudness = new GainNode(audio);
  loudness.gain.setValueAtTime(volume, audio.currentTime);
  loudness.gain.exponentialRampToValueAtTime(0.001, end);
  tone.connect(loudness).connect(audio.destination);
  tone.start();
  tone.stop(end);
}
