import { createContext } from "svelte";
import { reasonOf } from "../api";
import { keep, kept } from "../builder/unsaved";
import type { CardInfo, Design, ForgePreview, ForgeOverview, ForgeWork } from "../messages";
import { designOf } from "./addresses";
import { forge } from "./api";

const BLANK: Design = {
  name: "",
  kinds: ["monster", "effect"],
  text: "",
  attribute: "LIGHT",
  monster_type: "Warrior",
  size: 4,
  atk: 1500,
  defense: 1200,
  scale: null,
  pendulum_text: "",
  arrows: [],
};

/** What the practice field needs, to start again and to lead back. */
export interface Trial {
  work: ForgeWork;
  from: string;
}
export const TRIAL = "#/forge/practice";

/** The card that is being written, and all that can be done with it. */
export class Editor {
  overview: ForgeOverview;
  design = $state(structuredClone(BLANK));
  /** Where it is a rewording: the card as it is printed. */
  printed = $state.raw<CardInfo | null>(null);
  /** The user's saved card that this is a change to. */
  saved = $state.raw<CardInfo | null>(null);
  preview = $state.raw<ForgePreview | null>(null);
  ready = $state(false);
  notice = $state("");
  problem = $state("");
  busy = $state(false);
  #address = "";
  #untouched = $state("");

  constructor(overview: ForgeOverview) {
    this.overview = $state.raw(overview);
  }

  readonly work = $derived.by((): ForgeWork => {
    const design = $state.snapshot(this.design);
    const { text, pendulum_text } = design;
    const writing = this.printed ? { passcode: this.printed.passcode, text, pendulum_text } : design;
    return { writing, replacing: this.saved?.passcode ?? null };
  });
  readonly isChanged = $derived(JSON.stringify(this.design) !== this.#untouched);
  readonly isSaved = $derived(this.saved !== null && !this.isChanged);
  readonly isFinished = $derived(this.preview?.faults.length === 0);

  /** `path` is the rest of the address: nothing, `card` with a passcode and perhaps its facts, or `reword`. */
  open = ([way, number, facts]: string[]) =>
    this.#attempt(async () => {
      this.saved = this.overview.cards.find((card) => card.passcode === Number(number)) ?? null;
      if (way === "reword") this.printed = await forge.printed(Number(number));
      const card = this.saved ?? this.printed;
      if (card) this.start(designOf(card));
      else if (facts) this.start(JSON.parse(decodeURIComponent(facts)));
      else if (way === "card") this.problem = "You have no such card. It may have been changed or deleted.";
      this.#untouched = JSON.stringify(this.design);
      this.design = kept<Design>((this.#address = location.hash)) ?? this.design;
    }).then(() => (this.ready = true));

  /** A Spell keeps the usual stats out of sight, in case it becomes a monster. */
  start(design: Design): void {
    const { name, kinds, text } = design;
    this.design = structuredClone(
      kinds.includes("monster") ? { ...BLANK, ...design } : { ...BLANK, name, kinds, text },
    );
  }

  keepUnsaved(): void {
    if (this.ready) keep(this.#address, this.isChanged ? this.design : null);
  }

  save = () =>
    this.#attempt(async () => {
      const written = JSON.stringify(this.design);
      const { card, lists } = await forge.save(this.work);
      keep(this.#address, null);
      [this.saved, this.#untouched, this.overview] = [card, written, await forge.overview()];
      history.replaceState(null, "", (this.#address = addressOf(card)));
      if (this.printed) this.notice = "Saved. Your decks and Hordes play it by these words, from the next game on.";
      else this.notice = lists.length ? `Saved, and changed in: ${lists.join(", ")}.` : "Saved with your cards.";
    });

  practise = () =>
    this.#attempt(async () => {
      const { id } = await forge.practise(this.work);
      keep<Trial>(TRIAL, { work: this.work, from: this.#address });
      location.hash = `${TRIAL}/${id}`;
    });

  /** A reworded card goes back to its printed words. */
  delete = () =>
    this.#attempt(async () => {
      await forge.delete(this.saved?.passcode ?? 0);
      [this.saved, this.overview] = [null, await forge.overview()];
      this.start(this.printed ? designOf(this.printed) : BLANK);
      this.#untouched = JSON.stringify(this.design);
      keep(this.#address, null);
      if (this.printed) this.notice = "It has its printed words again.";
      else location.hash = this.#address = "#/forge";
    });

  async #attempt(work: () => Promise<void>): Promise<boolean> {
    [this.problem, this.notice, this.busy] = ["", "", true];
    try {
      await work();
    } catch (error) {
      this.problem = reasonOf(error);
    }
    this.busy = false;
    return !this.problem;
  }
}

export const addressOf = (card: CardInfo) => `#/forge/${card.origin === "custom" ? "card" : "reword"}/${card.passcode}`;

export const [useEditor, setEditor] = createContext<Editor>();
