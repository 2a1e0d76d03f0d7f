import { remembered } from "../remembered.svelte";
import { RECIPES, type SoundName } from "./recipes";
import { type Outlet, outletOf, sound } from "./synthesis";

/** A sound that comes again within this is heard once. */
const APART_MS = 70;

let context: AudioContext | undefined;
let outlet: Outlet | undefined;
const lastPlayed = new Map<SoundName, number>();

/** Call on a tap or a key: a browser lets a page make sound only from then on. */
export function wake(): void {
  if (remembered.muted) return;
  context ??= new AudioContext();
  outlet ??= outletOf(context);
  if (context.state !== "running") void context.resume();
}

/** `higher` is in semitones. */
export function play(name: SoundName, higher = 0): void {
  const now = performance.now();
  const isRepeat = now - (lastPlayed.get(name) ?? -Infinity) < APART_MS;
  if (remembered.muted || !remembered.volume || isRepeat || outlet?.context.state !== "running") return;
  lastPlayed.set(name, now);
  for (const voice of RECIPES[name]) sound(outlet, voice, remembered.volume, higher);
}

export function setMuted(muted: boolean): void {
  remembered.muted = muted;
  wake();
  play("call");
}
