import { createContext } from "svelte";
import type { PieceView } from "../messages";
import { Sitting } from "../table/context.svelte";
import type { CompanionLine } from "./line.svelte";

export const YOU = 0;
export const HORDE = 1;

export type Sheet =
  | { name: "add"; zone: number | null; forHorde: boolean }
  | { name: "stats" | "take" | "more" | "lp" | "log" | "menu" }
  | { name: "card"; card: string; piece?: string };

/** A sitting at which any monster can be tapped at any pause, since only the paper knows what is allowed. */
export class PaperSitting extends Sitting {
  open = $state.raw<Sheet | null>(null);

  constructor(readonly companion: CompanionLine) {
    super(companion);
  }

  override study(card: string | null, piece?: string): void {
    if (card) this.open = { name: "card", card, piece };
  }

  override tap(piece: PieceView): void {
    const { companion, game } = this;
    const { attacker, standing, selected } = companion;
    game.skip();
    if (standing?.prompt) return super.tap(piece);
    if (attacker?.targets.includes(piece.id)) return void companion.say({ type: "attack" }, [attacker.piece, piece.id]);
    if (!piece.position || !standing?.cue || standing.cue.names_a_card) return this.study(piece.card, piece.id);
    companion.select(selected[0] === piece.id ? [] : [piece.id]);
  }

  /** Says it, and closes the sheet unless it was refused. */
  async report(...saying: Parameters<CompanionLine["say"]>): Promise<void> {
    if (await this.companion.say(...saying)) this.open = null;
  }
}

export const [usePaper, setPaper] = createContext<PaperSitting>();
