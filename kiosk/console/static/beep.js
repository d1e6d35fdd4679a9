/** Beeps to warn someone who is looking at the paper and not at the screen. */
export function beep() {
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 330 });
  tone.connect(audio.destination);
  tone.addEventListener("ended", () => audio.close());
  tone.start();
  tone.stop(0.25);
}
