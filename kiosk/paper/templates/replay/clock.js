// A turn's clock, with the game's two signals. The player can still hand in a move after the time
// is up.
{
  const { game } = globalThis.replay;
  const face = document.getElementById("clock");
  let timer;
  let sound;

  const beep = () => {
    const [tone, volume] = [sound.createOscillator(), sound.createGain()];
    tone.frequency.value = 660;
    volume.gain.value = 0.3;
    tone.connect(volume).connect(sound.destination);
    tone.start();
    tone.stop(sound.currentTime + 0.5);
  };

  const stopClock = () => {
    clearInterval(timer);
    face.textContent = "";
  };

  /** Calls `onSignal` with 1 at the first signal, and with 2 at the second. */
  const startClock = (onSignal) => {
    stopClock();
    // Browsers allow sound only if the AudioContext is created during a tap or a keystroke.
    sound ??= new AudioContext();
    sound.resume();
    const began = performance.now();
    let signalled = 0;
    const tick = () => {
      const elapsed = (performance.now() - began) / 1000;
      const left = Math.max(0, Math.ceil(game.signals[1] - elapsed));
      const due = game.signals.filter((seconds) => seconds <= elapsed).length;
      face.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
      face.classList.toggle("late", due > 0);
      if (due > signalled) {
        signalled = due;
        beep();
        onSignal(due);
      }
    };
    timer = setInterval(tick, 250);
    tick();
  };

  Object.assign(globalThis.replay, { startClock, stopClock });
}
