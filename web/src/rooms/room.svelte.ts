import { createContext } from "svelte";
import { SvelteMap } from "svelte/reactivity";
import { Chat } from "../chat/chat.svelte";
import { http, reasonOf, reply } from "../http";
import type {
  CardInfo,
  FromRoom,
  RoomMessage,
  RoomOptions,
  RoomSettings,
  RoomUpdate,
  RoomView,
  ThemeView,
  ToRoom,
} from "../messages";
import { Socket } from "../socket.svelte";
import type { Line } from "../table/line";
import { keepName, keepToken, tokenFor } from "./keepsakes";
import { Relay } from "./relay";

/** One room as the page knows it: the server's latest view, and the way to answer. */
export class Room {
  view = $state.raw<RoomView | null>(null);
  options = $state.raw<RoomOptions | null>(null);
  notice = $state<string | null>(null);
  /** Counts what was refused or lost, so that a control which ran ahead of the server can fall back. */
  setbacks = $state(0);
  menuOpen = $state(false);
  gameOver = $state(false);
  /** The seats that the game goes on without. */
  conceded = $state.raw<number[]>([]);
  /** By seat, in a game of SCRY. */
  allies = $state.raw<(number | null)[]>([]);
  /** On a shared screen: a seat was chosen by hand, and stays until someone else is called. */
  lingering = $state(false);

  readonly seat = $derived(this.view?.you == null ? undefined : this.view.seats[this.view.you]);
  readonly hostName = $derived(this.view?.seats.find((seat) => seat.host)?.name || "the host");
  readonly line: Line;
  readonly chat = new Chat((say) => this.send(say));

  #cards = new SvelteMap<string, CardInfo>();
  #relay = new Relay();
  #socket: Socket<FromRoom, ToRoom>;
  #tableSpokeLast = false;
  #askedForOptions = false;
  /** Settings just sent, which a quick next change builds on: a view that arrives meanwhile may answer an earlier one. */
  #proposed: RoomSettings | null = null;
  #proposalLapses = 0;

  constructor(readonly id: string) {
    this.#socket = new Socket<FromRoom, ToRoom>("rooms", id, {
      greeting: () => ({ type: "hello", token: tokenFor(id) }),
      ondrop: () => {
        this.#askedForOptions = false;
        this.#fallBack();
      },
    });
    const connected = () => this.online;
    this.line = {
      send: (message) => {
        this.#tableSpokeLast = true;
        this.#socket.send(message);
      },
      listen: (hear) => this.#relay.listen(hear),
      get connected() {
        return connected();
      },
    };
  }

  get online(): boolean {
    return this.#socket.connected;
  }

  /** Why there is no way into this room. */
  get missing(): string | null {
    return this.#socket.missing;
  }

  open(): () => void {
    return this.#socket.listen((message) => this.#hear(message));
  }

  /** Each with its place among the cube's, which gives it its colour. */
  themes(card?: CardInfo): (ThemeView & { place: number })[] {
    const themes = (this.view?.themes ?? []).map((theme, place) => ({ ...theme, place }));
    return card ? themes.filter((theme) => theme.cards.includes(card.key)) : themes;
  }

  cards(keys: string[]): CardInfo[] {
    return keys.flatMap((key) => this.#cards.get(key) ?? []);
  }

  send(message: RoomMessage): boolean {
    this.#tableSpokeLast = false;
    this.notice = null;
    if (this.online && this.#socket.send(message)) return true;
    this.notice = "That was not sent, because Duelhall is out of reach. Try again once it is back.";
    this.#fallBack();
    return false;
  }

  join(name: string): void {
    keepName(name);
    this.send({ type: "join", name });
  }

  turnTo(seat: number, byHand = false): void {
    this.lingering = byHand;
    this.send({ type: "turn-to", seat });
  }

  configure(change: Partial<RoomSettings>): void {
    if (!this.view) return;
    if (performance.now() > this.#proposalLapses) this.#proposed = null;
    this.#proposalLapses = performance.now() + 1500;
    this.#proposed = { ...(this.#proposed ?? this.view.settings), ...change };
    this.send({ type: "configure", settings: this.#proposed });
  }

  async loadOptions(): Promise<void> {
    try {
      this.options = await reply(http.GET("/api/room-options"));
    } catch (error) {
      this.notice = reasonOf(error);
    }
  }

  #hear(message: FromRoom): void {
    if (message.type === "room") this.#show(message);
    else if (message.type === "seated") keepToken(this.id, message.token);
    else if (message.type === "said") this.chat.hear(message, this.view?.you ?? null);
    else if (message.type === "update") {
      this.allies = message.scene.scry?.allies ?? [];
      this.gameOver = message.result !== null;
      this.conceded = message.conceded;
      this.#learn(message.cards);
      this.#relay.pass(message);
    } else if (this.#tableSpokeLast && this.view?.stage === "game") this.#relay.pass(message);
    else {
      this.notice = message.message;
      this.#fallBack();
    }
  }

  #show({ cards, room }: RoomUpdate): void {
    if (!this.options && !this.#askedForOptions) void this.loadOptions();
    this.#askedForOptions = true;
    this.#learn(cards);
    this.#relay.learn(cards);
    if (room.games !== this.view?.games || room.you !== this.view.you) this.#relay.forget();
    if (room.called.join() !== this.view?.called.join()) this.lingering = false;
    if (room.stage !== this.view?.stage || room.games !== this.view.games) this.menuOpen = false;
    this.view = room;
  }

  #learn(cards: CardInfo[]): void {
    for (const card of cards) this.#cards.set(card.key, card);
  }

  #fallBack(): void {
    this.#proposed = null;
    this.setbacks += 1;
  }
}

export const [useRoom, setRoom] = createContext<Room>();
