// Every sound is a few tones and bursts of noise, made on the spot.

export interface Voice {
  wave: OscillatorType | "noise";
  /** In hertz: a tone's pitch, or the middle of a noise's band. With two, it glides. */
  pitch: [from: number, to?: number];
  /** In seconds. */
  at: number;
  lasts: number;
  /** How long it takes to rise, if it is not struck. */
  swells?: number;
  loudness: number;
}

const voice = (wave: Voice["wave"], pitch: Voice["pitch"], lasts: number, loudness: number, at = 0): Voice => ({
  wave,
  pitch,
  at,
  lasts,
  loudness,
});

/** One note after another, in semitones from the A at 440 Hz. */
const run = (wave: OscillatorType, notes: number[], apart: number, lasts: number, loudness: number, at = 0) =>
  notes.map((note, index) => voice(wave, [440 * 2 ** (note / 12)], lasts, loudness, at + index * apart));

/** Metal rings at pitches that are no multiples of each other. */
const clang = (pitch: number, lasts: number) =>
  [1, 2.76, 5.4].map((times, index) => voice("sine", [pitch * times], lasts / (index + 1), 0.2 / (index + 1)));

const swelling = (swells: number, voices: Voice[]) => voices.map((voice) => ({ ...voice, swells }));

/** A phone's speaker gives nothing of the low tone, so it has a knock too. */
const thud = (loudness: number, at = 0) => [
  voice("sine", [150, 45], 0.25, loudness * 0.7, at),
  voice("triangle", [520, 200], 0.16, loudness * 0.8, at),
];

// They are about as loud as each other to the ear, but for the card, which comes most often.
export const RECIPES = {
  call: run("triangle", [7, 14], 0.11, 0.5, 0.22),
  card: [voice("noise", [2600, 1500], 0.1, 0.55)],
  summon: [...thud(0.25), ...run("triangle", [-2, 5, 10], 0.05, 0.35, 0.2)],
  link: run("sine", [10, 17], 0.07, 0.4, 0.16),
  attack: swelling(0.14, [voice("noise", [500, 3500], 0.32, 0.65)]),
  hit: [...thud(0.45), voice("noise", [1800, 400], 0.25, 0.9)],
  shatter: [voice("noise", [5000, 1200], 0.4, 0.45), ...run("triangle", [31, 26, 29, 22], 0.04, 0.12, 0.06)],
  damage: [voice("sawtooth", [440, 130], 0.45, 0.4), ...thud(0.2)],
  heal: run("sine", [3, 7, 10, 15], 0.07, 0.35, 0.14),
  held: [...clang(430, 0.9), ...thud(0.2)],
  broken: [...clang(520, 0.35), voice("noise", [4200, 500], 0.7, 0.45), ...thud(0.2)],
  swarm: [0, 0.12, 0.24, 0.36].flatMap((at) => [...thud(0.25 + at / 2, at), voice("noise", [900, 500], 0.12, 0.7, at)]),
  siege: swelling(0.09, run("sawtooth", [-14, -7], 0.24, 0.9, 0.27)),
  storm: [...swelling(0.12, [voice("noise", [700, 120], 1.5, 0.75)]), ...thud(0.2, 0.1)],
  victory: [...run("triangle", [-2, 2, 5, 10], 0.13, 0.4, 0.22), ...run("triangle", [5, 10, 14], 0, 1.3, 0.14, 0.55)],
  defeat: [...run("triangle", [5, 3, 0], 0.28, 0.6, 0.24), ...run("triangle", [-7, -4], 0, 1.4, 0.2, 0.85)],
} satisfies Record<string, Voice[]>;

export type SoundName = keyof typeof RECIPES;
