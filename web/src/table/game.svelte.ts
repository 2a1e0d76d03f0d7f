import { flushSync } from "svelte";
import { SvelteMap } from "svelte/reactivity";
import type { Beat, CardInfo, Command, LogLine, Preferences, Scene, Span, ToPage, ToServer, Update } from "../messages";
import { Connection } from "./connection";
import { prepareMotion } from "./motion";
import { restAfter } from "./pacing";
import { locate } from "./places";

/** One game as the page knows it: what the server has said, played out beat by beat. */
export class Game {
  scene = $state.raw<Scene | null>(null);
  beat = $state.raw<Beat | null>(null);
  /** The last beat that held cards up. */
  spotlight = $state.raw<Beat | null>(null);
  /** What the bubble says, and whose turn that was. */
  speech = $state.raw<{ spans: Span[]; acting: number } | null>(null);
  /** The monsters that another seat has just Summoned: those that a response would be about. */
  arrivals = $state.raw<string[]>([]);
  log = $state.raw<LogLine[]>([]);
  latest = $state.raw<Update | null>(null);
  notice = $state<string | null>(null);
  /** Why there is no such game. */
  missing = $state<string | null>(null);
  online = $state(false);
  playing = $state(false);
  waiting = $state(false);
  paused = $state(false);
  /** Set while a lesson explains the beat on the table. */
  held = $state(false);

  readonly prompt = $derived(this.playing ? null : (this.latest?.prompt ?? null));
  readonly result = $derived(this.playing ? null : (this.latest?.result ?? null));
  readonly canUndo = $derived(!this.playing && (this.latest?.can_undo ?? false));
  readonly viewer = $derived(this.scene?.view.viewer ?? 0);
  readonly pieces = $derived(this.scene ? locate(this.scene) : null);

  #cards = new SvelteMap<string, CardInfo>();
  #connection: Connection;
  #beats: Beat[] = [];
  #timer: number | undefined;

  constructor(id: string) {
    this.#connection = new Connection(
      id,
      (message) => this.#hear(message),
      () => (this.online = false),
    );
  }

  open(): () => void {
    this.#connection.open();
    return () => {
      this.#connection.close();
      clearTimeout(this.#timer);
    };
  }

  card(key: string | null | undefined): CardInfo | undefined {
    return key ? this.#cards.get(key) : undefined;
  }

  answer(picks: number[]): void {
    if (this.prompt) this.#send({ type: "answer", number: this.prompt.number, picks });
  }

  command(type: Command["type"]): void {
    this.#send({ type });
  }

  prefer(change: Partial<Preferences>): void {
    if (this.latest) this.#send({ ...this.latest.preferences, ...change });
  }

  pause(paused: boolean): void {
    this.paused = paused;
    this.#resume();
  }

  hold(held: boolean): void {
    this.held = held;
    this.#resume();
  }

  skip(): void {
    if (!this.playing) return;
    for (const beat of this.#beats.splice(0)) this.#record(beat);
    this.#settle();
  }

  #send(message: ToServer): void {
    if (this.waiting || !this.#connection.send(message)) return;
    this.waiting = true;
    this.notice = null;
  }

  #hear(message: ToPage): void {
    this.waiting = false;
    if (message.type === "refusal") {
      if (this.online) this.notice = message.message;
      else {
        this.missing = message.message;
        this.#connection.close();
      }
      return;
    }
    this.online = true;
    for (const card of message.cards) this.#cards.set(card.key, card);
    this.notice = message.notice ?? this.notice;
    this.latest = message;
    if (message.log) {
      this.log = message.log;
      this.speech = null;
      this.spotlight = null;
      this.arrivals = [];
      this.#beats = [];
    }
    this.#beats.push(...message.beats);
    if (this.playing && !message.log) return;
    this.playing = true;
    this.#next();
  }

  /** Goes on if the beats had stopped, and nothing stops them now. */
  #resume(): void {
    if (this.playing && this.#timer === undefined) this.#timer = window.setTimeout(() => this.#rested());
  }

  #rested(): void {
    this.#timer = undefined;
    if (!this.paused && !this.held) this.#next();
  }

  #next(): void {
    clearTimeout(this.#timer);
    const beat = this.#beats.shift();
    if (!beat) return this.#settle();
    this.#record(beat);
    if (beat.shown.length) this.spotlight = beat;
    this.#draw(beat.scene, beat);
    const rest = restAfter(beat);
    if (rest === 0) return this.#next();
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#rested(), rest);
  }

  #record(beat: Beat): void {
    if (beat.kind === "summon" && beat.seat !== this.viewer) this.arrivals = beat.pieces;
    else if (beat.kind === "phase" || beat.kind === "turn" || beat.kind === "attack") this.arrivals = [];
    if (beat.line) this.log = [...this.log, beat.line];
    if (beat.speech.length) this.speech = { spans: beat.speech, acting: beat.scene.view.acting };
  }

  #settle(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.playing = this.paused = false;
    if (this.latest) this.#draw(this.latest.scene, null);
  }

  #draw(scene: Scene, beat: Beat | null): void {
    const move = prepareMotion(this.pieces, beat);
    this.scene = scene;
    this.beat = beat;
    flushSync();
    if (this.pieces) move(this.pieces);
  }
}
