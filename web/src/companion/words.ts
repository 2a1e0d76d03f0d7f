import type { Add, Boost, Mark, PieceView } from "../messages";

export const POSITIONS: Record<Add["position"], string> = {
  attack: "In Attack",
  defense: "In Defense",
  set: "Face-down",
};
export const LASTING: Record<Boost["lasting"], string> = {
  "this turn": "This turn",
  "next turn": "Next turn too",
  "for good": "For good",
};
export const MARKS: Mark["name"][] = [
  "Cannot attack",
  "Cannot be attacked",
  "Cannot be destroyed by battle",
  "Cannot be destroyed by effects",
  "Cannot change position",
  "Effects negated",
  "Can attack directly",
  "Can attack twice",
  "Can attack every monster",
  "Piercing damage",
];

export const stanceOf = (piece: PieceView): Add["position"] => (piece.face_up ? (piece.position ?? "attack") : "set");
