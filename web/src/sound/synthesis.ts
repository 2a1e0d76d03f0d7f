// From a recipe to sound, in any audio context.
import type { Voice } from "./recipes";

/** The shortest rise or fall that makes no click. */
const EDGE_SECONDS = 0.008;
/** The limiter lets the first instant of a sound through. */
const HEADROOM = 0.8;

export interface Outlet {
  context: BaseAudioContext;
  limiter: AudioNode;
  noise: AudioBuffer;
}

export function outletOf(context: BaseAudioContext): Outlet {
  const noise = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
  noise.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
  // Sounds that fall together must not clip.
  const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 0, ratio: 20 });
  limiter.connect(new GainNode(context, { gain: HEADROOM })).connect(context.destination);
  return { context, limiter, noise };
}

/** `volume` is from 0 to 1, and `higher` is in semitones. */
export function sound({ context, limiter, noise }: Outlet, voice: Voice, volume: number, higher: number): void {
  const start = context.currentTime + voice.at;
  const end = start + voice.lasts;
  const [from, to = from] = voice.pitch;
  const tuned =
    voice.wave === "noise"
      ? new BiquadFilterNode(context, { type: "bandpass" })
      : new OscillatorNode(context, { type: voice.wave });
  const source =
    tuned instanceof OscillatorNode ? tuned : new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  if (source !== tuned) source.connect(tuned);
  tuned.detune.value = higher * 100;
  tuned.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  // Squared, since that is nearer to how loudness is heard.
  const peak = voice.loudness * volume ** 2;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + (voice.swells ?? EDGE_SECONDS));
  envelope.gain.exponentialRampToValueAtTime(peak / 200, end - EDGE_SECONDS).linearRampToValueAtTime(0, end);
  tuned.connect(envelope).connect(limiter);
  source.start(start);
  source.stop(end);
}
