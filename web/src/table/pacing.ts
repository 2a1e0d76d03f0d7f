import type { Beat, BeatKind, Update } from "../messages";
import { remembered } from "../remembered.svelte";

const TEMPO = { slow: 1.7, steady: 1, fast: 0.3 };

/** Milliseconds at a steady pace. Others' beats are news, and take time to read. */
const OTHERS: Partial<Record<BeatKind, number>> = {
  turn: 400,
  phase: 120,
  summon: 600,
  attack: 700,
  activate: 1100,
  swarm: 1500,
  siege: 1500,
  storm: 1400,
  recycle: 1400,
  action: 220,
  pass: 120,
  draw: 150,
  set: 500,
  alliance: 1400,
  out: 1500,
};
/** The player knows what they did, and waits only where the outcome is news. */
const OWN: Partial<Record<BeatKind, number>> = {
  turn: 300,
  draw: 120,
  activate: 400,
  attack: 380,
  battle: 200,
  destroy: 220,
  reveal: 1000,
  chance: 1100,
  "shield-turned": 900,
  "shield-held": 500,
  "shield-broken": 500,
  alliance: 900,
};

export const tempo = () => TEMPO[remembered.speed];

/** How long the table rests on a beat before the next. */
export function restAfter(beat: Beat): number {
  const { acting, viewer } = beat.scene.view;
  if (acting === viewer) return (OWN[beat.kind] ?? 0) * tempo();
  if (beat.kind === "action" || beat.kind === "pass") return (OTHERS[beat.kind] ?? 0) * tempo();
  const reading = beat.speech.reduce((letters, span) => letters + span.text.length, 0) * 18;
  return Math.max(OTHERS[beat.kind] ?? 300, Math.min(reading, 1900)) * tempo();
}

/** Milliseconds of beats that may lie waiting before they are hurried; fewer while the viewer's clock runs. */
const BACKLOG = { easy: 3500, pressed: 1200 };
const URGENT_SECONDS = 20;

/** Whether a question has so little time on its clock that the beats before it must be skipped. */
export const isUrgent = ({ prompt, waiting }: Update) =>
  prompt !== null && (waiting?.seconds ?? Infinity) < URGENT_SECONDS;

/** What share of its rest a beat gets, so that a table of several never falls far behind the game. */
export function haste(backlog: Beat[], pressed: boolean): number {
  const length = backlog.reduce((sum, beat) => sum + restAfter(beat), 0);
  return Math.min(1, (pressed ? BACKLOG.pressed : BACKLOG.easy * tempo()) / length);
}
