// The server sends a scene as its changes from the last. What has not changed is shared between them.
import type { Beat, Frame, LogLine, Scene, Span, Update } from "../messages";

type Change = Frame["changes"][number];

export type PackedUpdate = Omit<Update, "beats" | "scene"> & { beats: Frame[]; changes: Change[]; lines_kept: number };

/** What one connection, or one replay, has been sent so far. */
export class Received {
  #scene: unknown;
  #log: LogLine[] = [];

  beat({ kind, seat, pieces = [], shown = [], amount = 0, speech, line = null, changes = [] }: Frame): Beat {
    line &&= { ...line, spans: line.spans.map(whole) };
    speech = speech?.map(whole) ?? line?.spans ?? [];
    return { kind, seat, pieces, shown, amount, speech, line, scene: this.#goOn(changes) };
  }

  update({ beats: frames, changes, lines_kept, ...update }: PackedUpdate): Update {
    const log = update.log && [...this.#log.slice(0, lines_kept), ...update.log];
    const beats = frames.map((frame) => this.beat(frame));
    this.#log = [...(log ?? this.#log), ...beats.flatMap((beat) => beat.line ?? [])];
    return { ...update, log, beats, scene: this.#goOn(changes) };
  }

  #goOn(changes: Change[]): Scene {
    for (const change of changes) this.#scene = changed(this.#scene, change[0].split("/").slice(1), change);
    return this.#scene as Scene;
  }
}

const whole = ({ text, card = null, shout = false }: Span): Span => ({ text, card, shout });

function changed(old: unknown, [step, ...steps]: string[], change: Change): unknown {
  if (step !== undefined) {
    const copy = (Array.isArray(old) ? [...old] : { ...(old as object) }) as Record<string, unknown>;
    copy[step] = changed(copy[step], steps, change);
    return copy;
  }
  if (change.length === 2) return change[1];
  const [[, start, count, items], list] = [change, old as unknown[]];
  return [...list.slice(0, start), ...items, ...list.slice(start + count)];
}
