import { createContext } from "svelte";
import { SvelteMap } from "svelte/reactivity";
import { api, reasonOf } from "../api";
import type { CardInfo, SettingValue } from "../messages";
import { remembered } from "../remembered.svelte";
import { builder } from "./api";
import type {
  Dials,
  FoundCard,
  ListUse,
  OpenedSheet,
  Sheet,
  SheetLine,
  SheetReview,
  BuilderOverview,
} from "../messages";
import { keep, kept } from "./unsaved";
import { TITLES } from "./words";

const MOST_UNDONE = 50;

export const keyOf = (line: SheetLine) => `${line.passcode || line.name}/${line.side}`;

/** The list that is being edited, and all that can be done to it. */
export class Editor {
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
  problem = $state("");
  busy = $state(false);
  readonly cards = new SvelteMap<number, CardInfo>();
  #saved = $state.raw<Sheet | null>(null);
  #earlier = $state.raw<Sheet[]>([]);
  #address = "";

  constructor(use: ListUse, overview: BuilderOverview) {
    this.use = use;
    this.overview = $state.raw(overview);
    this.sheet = $state.raw({ use, name: "", lines: [], settings: {} });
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
    return this.sheet === this.#saved;
  }
  get isOwn() {
    return this.overview.items.some((item) => item.id === this.id && !item.built_in);
  }
  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** `path` is what follows the use in the address: `new` or an id, perhaps `with` a card, or a shared list. */
  open = (path: string[]) =>
    this.#attempt(async () => {
      const [first = "new", ...rest] = path;
      const brought = rest[0] === "with" ? Number(rest[1]) : null;
      if (brought) history.replaceState(null, "", `#/builder/${this.use}/${first}`);
      this.#address = location.hash;
      if (rest.length && !brought) {
        const link = first === "ydke" ? `ydke://${decodeURIComponent(rest.join("/"))}` : location.hash;
        this.sheet = this.#take(await builder.read(this.use, `Shared ${TITLES[this.use]}`, new Blob([link])));
      } else if (first !== "new") {
        this.sheet = this.#saved = this.#take(await builder.open(this.use, first));
        this.id = first;
      }
      const unsaved = kept<Omit<OpenedSheet, "notes">>(this.#address);
      if (unsaved) this.#change(this.#take({ ...unsaved, notes: ["Your unsaved changes are back. Undo drops them."] }));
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
    this.#show({ ...this.sheet, name });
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
    [this.#earlier, this.notes] = [this.#earlier.slice(0, -1), []];
    this.#show(last);
  };

  generate = () =>
    this.#attempt(async () => {
      const order = { dials: this.dials, collection: this.collection, settings: this.sheet.settings };
      const { lines } = this.#take(await builder.generate(order));
      // The generator cannot bring a custom card back, so those stay.
      const isNew = (line: SheetLine) => lines.every((other) => other.passcode !== line.passcode);
      const own = this.sheet.lines.filter((line) => this.cards.get(line.passcode)?.origin === "custom" && isNew(line));
      this.#change({ ...this.sheet, lines: [...own, ...lines] });
    });

  /** Into an empty list it also brings its name and settings. */
  import = (name: string, bytes: Blob, adding: boolean) =>
    this.#attempt(async () => {
      const read = this.#take(await builder.read(this.use, name, bytes));
      if (!adding || !this.size) {
        const settings = Object.keys(read.settings).length ? read.settings : this.sheet.settings;
        return this.#change({ ...read, settings, name: this.sheet.name || read.name });
      }
      const merged = Object.fromEntries(this.sheet.lines.map((line) => [keyOf(line), line]));
      for (const line of read.lines) {
        const copies = this.use === "cube" ? 1 : line.copies + (merged[keyOf(line)]?.copies ?? 0);
        merged[keyOf(line)] = { ...line, copies };
      }
      this.#change({ ...this.sheet, lines: Object.values(merged) });
    });

  importCollection = (file: File) =>
    this.#attempt(async () => {
      const { sheet, notes } = await builder.read("collection", file.name, file);
      const { id } = await builder.save(sheet, null);
      [this.overview, this.collection, this.notes] = [await builder.overview(), id, notes];
    });

  save = () => this.#attempt(() => this.#save());

  play = () =>
    this.#attempt(async () => {
      if (!this.isSaved) await this.#save();
      const [mine, theirs] = [this.id ?? "", this.against ?? ""];
      const sides = this.use === "horde" ? { deck: theirs, horde: mine } : { deck: mine, horde: theirs };
      location.hash = `#/game/${(await api.newGame({ ...sides, settings: this.sheet.settings })).id}`;
    });

  delete = () =>
    this.#attempt(async () => {
      await builder.delete(this.id ?? "");
      keep(this.#address, null);
      location.hash = "#/builder";
    });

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

  async #save(): Promise<void> {
    const sheet = this.sheet;
    const { id } = await builder.save(sheet, this.isOwn ? this.id : null);
    keep(this.#address, null);
    [this.overview, this.id, this.#saved] = [await builder.overview(), id, sheet];
    history.replaceState(null, "", (this.#address = `#/builder/${this.use}/${id}`));
  }

  #take(opened: OpenedSheet): Sheet {
    for (const card of opened.cards) this.cards.set(card.passcode, card);
    this.notes = opened.notes;
    return opened.sheet;
  }

  #change(sheet: Sheet): void {
    this.#earlier = [...this.#earlier.slice(-MOST_UNDONE), this.sheet];
    this.#show(sheet);
  }

  #show(sheet: Sheet): void {
    this.sheet = sheet;
    const cards = sheet.lines.flatMap((line) => this.cards.get(line.passcode) ?? []);
    keep(this.#address, this.isSaved || !sheet.lines.length ? null : { sheet, cards });
  }

  async #attempt(work: () => Promise<void>): Promise<boolean> {
    [this.problem, this.busy] = ["", true];
    try {
      await work();
    } catch (error) {
      this.problem = reasonOf(error);
    }
    this.busy = false;
    return !this.problem;
  }
}

export const [useEditor, setEditor] = createContext<Editor>();
