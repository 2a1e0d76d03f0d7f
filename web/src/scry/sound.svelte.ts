const KEY = "duelhall-muted";
const NOTES_HZ = [659, 988];

function recall(): boolean {
  try {
    return localStorage.getItem(KEY) === "true";
  } catch {
    return false;
  }
}

/** The chime that calls a player. */
class Sound {
  muted = $state(recall());
  #context: AudioContext | undefined;

  /** Call on a tap or a key: a browser lets a page make sound only from then on. */
  wake(): void {
    if (this.muted) return;
    this.#context ??= new AudioContext();
    if (this.#context.state !== "running") void this.#context.resume();
  }

  mute(muted: boolean): void {
    this.muted = muted;
    try {
      localStorage.setItem(KEY, String(muted));
    } catch {
      // A browser that forbids storage only forgets.
    }
    this.wake();
    this.chime();
  }

  chime(): void {
    const context = this.#context;
    if (this.muted || !context) return;
    NOTES_HZ.forEach((frequency, index) => {
      const start = context.currentTime + index * 0.11;
      const note = new OscillatorNode(context, { frequency, type: "triangle" });
      const volume = new GainNode(context);
      volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.12, start + 0.01);
      volume.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
      note.connect(volume).connect(context.destination);
      note.start(start);
      note.stop(start + 0.5);
    });
  }
}

export const sound = new Sound();
