// Cards move, flip and shatter. The table is always drawn as it is; these animations only show how it got there.
import { prefersReducedMotion } from "svelte/motion";
import type { Beat } from "../messages";
import { tempo } from "./pacing";
import { centre, pieceElement, pileElement, seatElement, type Whereabouts } from "./places";

type Pieces = Map<string, Whereabouts>;
interface Seen {
  element: HTMLElement;
  box: DOMRect;
}

const SHARDS = [
  ["0 0, 55% 0, 48% 45%, 0 30%", -0.5, -0.5],
  ["55% 0, 100% 0, 100% 38%, 48% 45%", 0.55, -0.45],
  ["100% 38%, 100% 80%, 48% 45%", 0.75, 0.1],
  ["100% 80%, 100% 100%, 45% 100%, 48% 45%", 0.35, 0.6],
  ["45% 100%, 0 100%, 0 72%, 48% 45%", -0.4, 0.6],
  ["0 72%, 0 30%, 48% 45%", -0.75, 0.05],
] as const;

const timing = (milliseconds: number) => ({
  duration: milliseconds * Math.max(0.55, Math.min(tempo(), 1.3)),
  easing: "cubic-bezier(.2,.7,.3,1)",
});

function look(): Map<string, Seen> {
  const elements = [...document.querySelectorAll<HTMLElement>("[data-piece]")];
  return new Map(
    elements.map((element) => [element.dataset.piece ?? "", { element, box: element.getBoundingClientRect() }]),
  );
}

/** The transform that lays one box over another. */
function onto(box: DOMRect, other: DOMRect): string {
  const [from, to] = [centre(box), centre(other)];
  return `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${Math.min(other.height / box.height, 1.4)})`;
}

/** A copy of a piece that has left the table, for as long as its animation lasts. */
function ghost({ element, box }: Seen, frames: Keyframe[], milliseconds: number): void {
  const copy = document.createElement("div");
  copy.inert = true;
  copy.append(element.querySelector(".card, .shield")?.cloneNode(true) ?? "");
  const { left, top, width, height } = box;
  const size = { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` };
  Object.assign(copy.style, { position: "fixed", zIndex: 20, pointerEvents: "none", ...size });
  document.body.append(copy);
  copy.animate(frames, timing(milliseconds)).onfinish = () => copy.remove();
}

function shatter(seen: Seen): void {
  for (const [shape, across, down] of SHARDS) {
    const clipPath = `polygon(${shape})`;
    const flung = `translate(${across * 100}%, ${down * 100}%) rotate(${across * 70}deg) scale(.7)`;
    const start = { clipPath, filter: "brightness(2.2)" };
    ghost(seen, [start, { opacity: 1, filter: "none", offset: 0.6 }, { clipPath, transform: flung, opacity: 0 }], 950);
  }
}

/** Where a piece that is not drawn is to be found: its pile, the monster over it, or else its Deck. */
function hidingPlace(where: Whereabouts | undefined, seat: number): DOMRect | undefined {
  const element = where && (pieceElement(where.under) ?? pileElement(where.seat, where.place));
  return (element ?? pileElement(seat, "deck"))?.getBoundingClientRect();
}

function arrive({ element, box }: Seen, from: DOMRect | undefined, was?: Whereabouts, now?: Whereabouts): void {
  const stayed = was && now && was.place === now.place && was.seat === now.seat && was.piece.zone === now.piece.zone;
  if (stayed && was.piece.face_up !== now.piece.face_up) {
    element.animate(
      [{ transform: "perspective(30rem) rotateY(90deg) scale(1.25)" }, { transform: "none" }],
      timing(420),
    );
  } else if (stayed && was.piece.position !== now.piece.position) {
    element.animate({ transform: [`rotate(${now.piece.position === "defense" ? -90 : 90}deg)`, "none"] }, timing(350));
  } else if (from && !stayed) {
    element.animate({ transform: [onto(box, from), "none"], zIndex: [15, 15] }, timing(420));
  }
}

function strike(beat: Beat): void {
  const { attack } = beat.scene.view;
  if (beat.kind === "damage") {
    const shakes = [0, -6, 6, -4, 3, 0].map((pixels) => `translateX(${pixels}px)`);
    seatElement(beat.seat)?.animate({ transform: shakes }, timing(450));
  }
  if (!attack || !["battle", "shield-held", "shield-broken"].includes(beat.kind)) return;
  const attacker = pieceElement(attack.attacker);
  const target = pieceElement(attack.target) ?? seatElement(attack.defender);
  if (!attacker || !target) return;
  const [from, to] = [centre(attacker.getBoundingClientRect()), centre(target.getBoundingClientRect())];
  const lunge = `translate(${(to.x - from.x) * 0.55}px, ${(to.y - from.y) * 0.55}px) scale(1.1)`;
  attacker.animate({ transform: ["none", lunge, "none"], zIndex: [15, 15, 15] }, timing(480));
}

/** Call before the table is redrawn, and call what it returns afterwards. */
export function prepareMotion(earlier: Pieces | null, beat: Beat | null): (later: Pieces) => void {
  if (!earlier || prefersReducedMotion.current || document.hidden) return () => {};
  const before = look();
  return (later) => {
    const after = look();
    for (const [id, seen] of after) {
      const [was, now] = [earlier.get(id), later.get(id)];
      arrive(seen, before.get(id)?.box ?? hidingPlace(was, now?.seat ?? 0), was, now);
    }
    for (const [id, seen] of before) {
      if (after.has(id) || !beat) continue;
      const was = earlier.get(id);
      const destroyed = was?.place === "shields" || (beat.kind === "destroy" && was?.place !== "hand");
      const to = hidingPlace(later.get(id), was?.seat ?? 0);
      if (destroyed) shatter(seen);
      else if (to) ghost(seen, [{ opacity: 1 }, { transform: onto(seen.box, to), opacity: 0.25 }], 480);
    }
    if (beat) strike(beat);
  };
}
