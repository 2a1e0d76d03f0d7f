import { createContext } from "svelte";
import { SvelteMap } from "svelte/reactivity";
import { startGame } from "../hall/starting";
import { reasonOf } from "../http";
import type { CardInfo, SettingValue } from "../messages";
import { remembered } from "../remembered.svelte";
import { Attempts } from "../ui/attempts.svelte";
import { tellOtherTabs } from "../ui/tabs.svelte";
import { builder } from "./api";
import type {
  Dials,
  FoundCard,
  ListUse,
  OpenedSheet,
  OtherEdit,
  Sheet,
  SheetLine,
  SheetReview,
  BuilderOverview,
} from "../messages";
import { cardsOf, keyOf, settingsApart, withAdded } from "./sheets";
import { keep, kept } from "./unsaved";
import { TITLES } from "./words";

const MOST_UNDONE = 50;

interface Unsaved {
  sheet: Sheet;
  base: Sheet | null;
  cards: CardInfo[];
}

/** The list that is being edited, and all that can be done to it. */
export class Editor extends Attempts {
  readonly use: ListUse;
  overview: BuilderOverview;
  sheet: Sheet;
  dials: Dials;
  /** The other side of the game, for the advice and for Play: a deck's id for a Horde, and a Horde's for a deck. */
  against: string | null;
  id = $state<string | null>(null);
  collection = $state<string | null>(null);
  review = $state.raw<SheetReview | null>(null);
  inspected = $state.raw<FoundCard | null>(null);
  notes = $state.raw<string[]>([]);
  /** After an import: the settings that lost, which one press puts in place. */
  otherSettings = $state.raw<{ label: string; settings: Sheet["settings"] } | null>(null);
  /** What kept the list from being saved, until its owner says what to do. */
  otherEdit = $state.raw<OtherEdit | null>(null);
  readonly cards = new SvelteMap<number, CardInfo>();
  /** The saved or built-in list, as this tab last saw it. */
  #base = $state.raw<Sheet | null>(null);
  #earlier = $state.raw<Sheet[]>([]);
  #address = "";
  /** The list as its address gives it. */
  #untouched = $state.raw<Sheet | null>(null);
  /** The list as the last letter of a new name left it: all of a name is one step of Undo. */
  #renamed: Sheet | null = null;

  constructor(use: ListUse, overview: BuilderOverview) {
    super();
    this.use = use;
    this.overview = $state.raw(overview);
    this.sheet = $state.raw({ use, name: "", lines: [], settings: {} });
    this.#untouched = this.sheet;
    this.dials = $state({ ...overview.dials });
    const last = use === "horde" ? remembered.deck : remembered.horde;
    this.against = $state((this.foes.find((item) => item.id === last) ?? this.foes[0])?.id ?? null);
  }

  get foes() {
    const use = { horde: "deck", deck: "horde", cube: null, collection: null }[this.use];
    return this.overview.items.filter((item) => item.use === use && !item.fault);
  }
  get collections() {
    return this.overview.items.filter((item) => item.use === "collection");
  }
  get size() {
    return this.sheet.lines.reduce((sum, line) => sum + line.copies, 0);
  }
  get isSaved() {
    return this.sheet === this.#base && (this.isOwn || this.isBuiltIn);
  }
  get isChanged() {
    return this.sheet !== this.#untouched;
  }
  get isOwn() {
    return this.overview.items.some((item) => item.id === this.id && !item.built_in);
  }
  get isBuiltIn() {
    return this.overview.items.some((item) => item.id === this.id && item.built_in);
  }
  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** `path` is what follows the use in the address: `new` or an id, perhaps `with` a card, or a shared list. */
  open = (path: string[]) =>
    this.attempt(async () => {
      const [first = "new", ...rest] = path;
      const brought = rest[0] === "with" ? Number(rest[1]) : null;
      if (brought) history.replaceState(null, "", `#/builder/${this.use}/${first}`);
      this.#address = location.hash;
      const unsaved = kept<Unsaved>(this.#address);
      if (rest.length && !brought) {
        const link = first === "ydke" ? `ydke://${decodeURIComponent(rest.join("/"))}` : location.hash;
        this.sheet = this.#take(await builder.read(this.use, `Shared ${TITLES[this.use]}`, new Blob([link])));
      } else if (first !== "new") {
        // Unsaved changes are to the list as it was then, whatever has become of it.
        this.sheet = this.#base = unsaved?.base ?? this.#take(await builder.open(this.use, first));
        this.id = first;
      }
      this.#untouched = this.sheet;
      if (unsaved) {
        this.#change(this.#take({ ...unsaved, notes: ["Your unsaved changes are back. Undo drops them."] }));
        await this.#refresh();
      }
      if (!brought) return;
      const card = await builder.card(this.#lineOf({ passcode: brought, name: "" }));
      this.add(card);
      this.notes = [...this.notes, `${card.name} is in. Save the ${TITLES[this.use]} to keep it there.`];
    });

  copiesOf(card: CardInfo, side?: boolean): number {
    const lines = this.sheet.lines.filter((line) => line.passcode === card.passcode);
    return lines.reduce((sum, line) => sum + (line.side === (side ?? line.side) ? line.copies : 0), 0);
  }

  add(card: CardInfo, change = 1, side = false): void {
    if (!this.copiesOf(card)) this.cards.set(card.passcode, card);
    this.adjust({ ...this.#lineOf(card), copies: 0, side }, change);
  }

  adjust(line: SheetLine, change: number): void {
    const had = this.sheet.lines.find((other) => keyOf(other) === keyOf(line));
    const copies = Math.max(Math.min((had?.copies ?? 0) + change, this.use === "cube" ? 1 : 999), 0);
    if (copies === (had?.copies ?? 0)) return;
    const lines = had ? this.sheet.lines : [...this.sheet.lines, line];
    const counted = lines.map((other) => (other === (had ?? line) ? { ...other, copies } : other));
    this.#change({ ...this.sheet, lines: counted.filter((other) => other.copies) });
  }

  rename(name: string): void {
    const renamed = { ...this.sheet, name };
    if (this.sheet === this.#renamed && !this.isSaved) this.#show(renamed);
    else this.#change(renamed);
    this.#renamed = renamed;
  }

  set(key: string, value: SettingValue): void {
    const usual = this.overview.settings.find((setting) => setting.key === key)?.default;
    const others = Object.entries(this.sheet.settings).filter(([other]) => other !== key);
    this.#change({ ...this.sheet, settings: Object.fromEntries(value === usual ? others : [...others, [key, value]]) });
  }

  clear = () => this.#change({ ...this.sheet, lines: [] });

  undo = () => {
    const last = this.#earlier.at(-1);
    if (!last) return;
    this.#earlier = this.#earlier.slice(0, -1);
    this.dismiss();
    this.#show(last);
    if (this.isSaved || this.#hasForgedCards) this.refresh();
  };

  dismiss = () => ([this.notes, this.otherSettings] = [[], null]);

  /** Catches up with the Forge, and if there are no changes here with the saved list too. */
  refresh = () => void (this.busy || this.#refresh().catch((error) => (this.problem = reasonOf(error))));

  generate = () =>
    this.attempt(async () => {
      const { lines, settings } = this.sheet;
      const made = await builder.generate({ dials: this.dials, collection: this.collection, settings, lines });
      this.#change({ ...this.sheet, lines: this.#take(made).lines });
    });

  /** A Horde that takes the place of all the cards brings its settings; one that is added to them offers its own. */
  import = (name: string, bytes: Blob, adding: boolean) =>
    this.attempt(async () => {
      const opened = await builder.read(this.use, name, bytes);
      const [here, read, replaces] = [this.sheet, this.#take(opened), !adding || !this.size];
      const brought = opened.has_settings ? read.settings : here.settings;
      const [settings, other] = replaces ? [brought, here.settings] : [here.settings, brought];
      if (replaces) this.#change({ ...read, settings, name: here.name || read.name });
      else {
        const { lines, unworded } = withAdded(here, read.lines);
        this.#change({ ...here, lines });
        this.notes = [
          ...this.notes,
          ...unworded.map((it) => `${it} was here already, so it keeps the words that it had.`),
        ];
      }
      const apart = settingsApart(this.overview.settings, brought, here.settings);
      if (!apart) return;
      const note = replaces ? "It brought its own settings." : "Your settings are kept. The import’s differ.";
      this.notes = [`${note} ${apart}.`, ...this.notes];
      this.otherSettings = { label: replaces ? "Keep my settings" : "Use its settings", settings: other };
    });

  takeOtherSettings = () => {
    if (this.otherSettings) this.#change({ ...this.sheet, settings: this.otherSettings.settings });
    [this.notes, this.otherSettings] = [this.notes.slice(1), null];
  };

  importCollection = (file: File) =>
    this.attempt(async () => {
      const { sheet, notes } = await builder.read("collection", file.name, file);
      const { id } = await builder.save({ sheet, replacing: null, base: null });
      this.dismiss();
      [this.overview, this.collection, this.notes] = [await builder.overview(), id, notes];
    });

  save = () => this.attempt(() => this.#save());

  /** Saves a list that has been changed elsewhere too, in the way that its owner chose. */
  saveAnyway = (way: "both" | "mine" | "copy") =>
    this.attempt(async () => {
      const other = this.otherEdit;
      if (!other) return;
      this.otherEdit = null;
      if (way !== "copy") this.#base = this.#take(other.saved);
      if (way === "both") this.#change(other.both);
      await this.#save(way === "copy");
    });

  play = () =>
    this.attempt(async () => {
      if (!this.isSaved) await this.#save();
      if (this.otherEdit) return;
      const [mine, theirs] = [this.id ?? "", this.against ?? ""];
      const sides = this.use === "horde" ? { deck: theirs, horde: mine } : { deck: mine, horde: theirs };
      await startGame({ ...sides, settings: this.sheet.settings });
    });

  delete = () =>
    this.attempt(async () => {
      await builder.delete(this.id ?? "");
      keep(this.#address, null);
      tellOtherTabs();
      location.hash = "#/builder";
    });

  /** A search finds a card in the user's words, and this list may have it in others. */
  read(found: FoundCard): void {
    if (this.#lineOf(found.card).writing) void this.inspect(found.card);
    else this.inspected = found;
  }

  inspect = async (card: CardInfo) => {
    const poor_fit = this.review?.poor_fits.find((fit) => fit.passcode === card.passcode)?.reason ?? "";
    await builder.card(this.#lineOf(card)).then(
      (whole) => (this.inspected = { card: whole, poor_fit, owned: null }),
      (error) => (this.problem = reasonOf(error)),
    );
  };

  /** With the wording that came with the list, if the card is on it. */
  #lineOf({ passcode, name }: Pick<CardInfo, "passcode" | "name">): SheetLine {
    const writing = this.sheet.lines.find((line) => line.passcode === passcode)?.writing ?? null;
    return { passcode, name, copies: 1, side: false, writing };
  }

  get #hasForgedCards(): boolean {
    return this.sheet.lines.some((line) => (this.cards.get(line.passcode)?.origin ?? "printed") !== "printed");
  }

  async #refresh(): Promise<void> {
    const [sheet, base] = [this.sheet, this.#base];
    const [overview, { opened, other }] = await Promise.all([
      builder.overview(),
      builder.refresh({ sheet, base, replacing: this.isBuiltIn ? null : this.id }),
    ]);
    if (sheet !== this.sheet || base !== this.#base) return;
    this.overview = overview;
    if (other && sheet === base) {
      this.#earlier = [];
      this.#base = this.#take({ ...other.saved, notes: ["It was changed in another tab, and is shown as it now is."] });
      return this.#show((this.#untouched = this.#base));
    }
    if (this.id && !this.isOwn && !this.isBuiltIn) {
      this.notes = [`This ${TITLES[this.use]} was deleted in another tab. Save it to keep it.`];
    }
    for (const card of opened.cards) this.cards.set(card.passcode, card);
    if (JSON.stringify(opened.sheet.lines) === JSON.stringify(sheet.lines)) return;
    const now = { ...sheet, lines: opened.sheet.lines };
    if (sheet === base) this.#base = this.#untouched = now;
    this.#show(now);
  }

  async #save(asCopy = false): Promise<void> {
    const sheet = this.sheet;
    const replacing = this.isOwn && !asCopy ? this.id : null;
    const { id, name, other } = await builder.save({ sheet, replacing, base: this.#base });
    if ((this.otherEdit = other)) return;
    tellOtherTabs();
    keep(this.#address, null);
    history.replaceState(null, "", (this.#address = `#/builder/${this.use}/${id}`));
    const named = (it: Sheet) => (it.name === sheet.name && name !== it.name ? { ...it, name } : it);
    [this.overview, this.id, this.#earlier] = [await builder.overview(), id, this.#earlier.map(named)];
    this.#base = this.#untouched = named(sheet);
    this.#show(this.sheet === sheet ? this.#base : named(this.sheet));
    if (!replacing && sheet.name && name !== sheet.name.trim()) {
      [this.notes, this.otherSettings] = [[`Saved as ${name}, since there is a ${sheet.name} already.`], null];
    }
    if (this.#hasForgedCards) await this.#refresh();
  }

  #take(opened: Omit<OpenedSheet, "has_settings">): Sheet {
    for (const card of opened.cards) this.cards.set(card.passcode, card);
    [this.notes, this.otherSettings] = [opened.notes, null];
    return opened.sheet;
  }

  #change(sheet: Sheet): void {
    this.#earlier = [...this.#earlier.slice(-MOST_UNDONE), this.sheet];
    this.#show(sheet);
  }

  #show(sheet: Sheet): void {
    this.sheet = sheet;
    const base = this.#base;
    const cards = cardsOf([sheet, base], this.cards);
    keep<Unsaved>(this.#address, this.isChanged ? { sheet, base, cards } : null);
  }
}

export const [useEditor, setEditor] = createContext<Editor>();
