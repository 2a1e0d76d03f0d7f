import { createContext } from "svelte";
import { keep, kept } from "../builder/unsaved";
import type { CardInfo, Design, ForgePreview, ForgeOverview, ForgeWork, ListWording, Wordings } from "../messages";
import { Attempts } from "../ui/attempts.svelte";
import { tellOtherTabs } from "../ui/tabs.svelte";
import { addressOf, designOf } from "./addresses";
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

interface Unsaved {
  design: Design;
  saved: CardInfo | null;
}

/** A Spell keeps the usual stats out of sight, in case it becomes a monster. */
function filledIn(design: Design): Design {
  const { name, kinds, text } = design;
  return structuredClone(kinds.includes("monster") ? { ...BLANK, ...design } : { ...BLANK, name, kinds, text });
}

/** The card that is being written, and all that can be done with it. */
export class Editor extends Attempts {
  overview: ForgeOverview;
  design = $state(structuredClone(BLANK));
  /** Where it is a rewording: the card as it is printed, and as lists have it that came with words of their own. */
  wordings = $state.raw<Wordings | null>(null);
  /** The user's saved card that this is a change to, as this tab last saw it. */
  saved = $state.raw<CardInfo | null>(null);
  /** What another tab has made of that card, which kept this one from being saved. */
  elsewhere = $state.raw<CardInfo | null>(null);
  /** A practice game that a new one would replace, while the user is asked about that. */
  underWay = $state<string | null>(null);
  preview = $state.raw<ForgePreview | null>(null);
  ready = $state(false);
  notice = $state("");
  #address = "";
  #untouched = $state("");
  /** What the address brought, where that is not the user's own. */
  #brought = $state("");

  constructor(overview: ForgeOverview) {
    super();
    this.overview = $state.raw(overview);
  }

  readonly printed = $derived(this.wordings?.printed ?? null);
  readonly work = $derived.by((): ForgeWork => {
    const design = $state.snapshot(this.design);
    const { text, pendulum_text } = design;
    const writing = this.printed ? { passcode: this.printed.passcode, text, pendulum_text } : design;
    return { writing, replacing: this.saved?.passcode ?? null, seen: this.saved?.key ?? null };
  });
  readonly isChanged = $derived(JSON.stringify(this.design) !== this.#untouched);
  readonly isBrought = $derived(JSON.stringify(this.design) === this.#brought);
  readonly hasUnsavedWork = $derived.by(() => this.ready && this.isChanged && !this.isBrought);
  readonly isSaved = $derived(this.saved !== null && !this.isChanged);
  readonly isFinished = $derived(this.preview?.faults.length === 0);

  /** `path` is the rest of the address: nothing, or `card` or `reword` with a passcode and perhaps the card's facts. */
  open = ([way, number, facts]: string[]) =>
    this.attempt(async () => {
      const passcode = Number(number);
      const unsaved = kept<Unsaved>((this.#address = location.hash));
      if (way === "reword") this.wordings = await forge.wordings(passcode);
      const own = way === "card" || way === "reword" ? await forge.card(passcode) : null;
      // A list or a game may have the card as it once was, and then that is what was asked for.
      this.show(facts && own?.passcode !== passcode ? null : own);
      if (facts && (this.printed || !this.saved)) {
        this.start(JSON.parse(decodeURIComponent(facts)));
        if (this.isChanged) this.#brought = JSON.stringify(this.design);
      } else if (way === "card" && !own && !unsaved) this.problem = "You have no such card. It may have been deleted.";
      if (!unsaved?.design) return;
      this.show(unsaved.saved);
      this.design = unsaved.design;
    }).then(() => (this.ready = true));

  start(design: Design): void {
    this.design = filledIn(design);
  }

  /** Drops any changes, for this saved card or for none. */
  show(saved: CardInfo | null): void {
    const card = saved ?? this.printed;
    [this.saved, this.elsewhere] = [saved, null];
    this.start(card ? designOf(card) : BLANK);
    this.#untouched = JSON.stringify(this.design);
  }

  keepUnsaved(): void {
    const unsaved = { design: this.design, saved: this.saved };
    if (this.ready) keep<Unsaved>(this.#address, this.hasUnsavedWork ? unsaved : null);
  }

  /** Catches up with what has been saved elsewhere. Changes made here stay, and meet it when they are saved. */
  refresh = () =>
    this.attempt(async () => {
      const [saved, passcode] = [this.saved, (this.saved ?? this.printed)?.passcode];
      await this.#reload();
      const own = passcode ? await forge.card(passcode) : null;
      if (this.isChanged || this.saved !== saved || own?.key === saved?.key) return;
      if (own || this.printed) this.show(own);
      else [this.saved, this.notice] = [null, "It was deleted in another tab. Save it to keep it."];
    });

  save = () =>
    this.attempt(async () => {
      const written = JSON.stringify(this.design);
      const { card, lists, saved } = await forge.save(this.work);
      this.elsewhere = saved ? null : card;
      if (!saved) return;
      tellOtherTabs();
      keep(this.#address, null);
      [this.saved, this.#untouched, this.#brought] = [card, written, ""];
      history.replaceState(null, "", (this.#address = addressOf(card)));
      await this.#reload();
      if (this.printed)
        this.notice = `Saved. From the next game on, your lists play it by these words${this.#exceptions}.`;
      else this.notice = lists.length ? `Saved, and changed in: ${lists.join(", ")}.` : "Saved with your cards.";
    });

  saveAnyway = () => {
    this.saved = this.elsewhere;
    return this.save();
  };

  practise = () =>
    this.attempt(async () => {
      const { id, is_earlier } = await forge.practise(this.work, this.underWay);
      this.underWay = is_earlier ? id : null;
      if (is_earlier) return;
      keep<Trial>(TRIAL, { work: this.work, from: this.#address });
      location.hash = `${TRIAL}/${id}`;
    });

  /** A reworded card goes back to its printed words. */
  delete = () =>
    this.attempt(async () => {
      await forge.delete(this.saved?.passcode ?? 0);
      tellOtherTabs();
      await this.#reload();
      this.show(null);
      keep(this.#address, null);
      if (this.printed) this.notice = `Your lists play it by its printed words again${this.#exceptions}.`;
      else location.hash = this.#address = "#/forge";
    });

  dropWording = ({ card, list_id }: ListWording) =>
    this.attempt(async () => {
      await forge.dropWording(card.passcode, list_id);
      tellOtherTabs();
      await this.#reload();
    });

  get #exceptions(): string {
    const lists = this.wordings?.in_lists.filter(({ card }) => card.key !== this.saved?.key) ?? [];
    return lists.length ? `, except those that came with their own: ${lists.map((it) => it.list_name).join(", ")}` : "";
  }

  async #reload(): Promise<void> {
    this.overview = await forge.overview();
    if (this.printed) this.wordings = await forge.wordings(this.printed.passcode);
  }

  protected override attempt(work: () => Promise<void>): Promise<boolean> {
    this.notice = "";
    return super.attempt(work);
  }
}

export const [useEditor, setEditor] = createContext<Editor>();
