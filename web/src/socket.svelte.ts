import type { Refusal, ToPage, ToServer } from "./messages";
import { type PackedUpdate, Received } from "./table/changes";

const RETRY_MS = [250, 500, 1000, 2000];
const TICK_MS = 2000;
/** After a sleep this long, the server has missed an answer to its ping and hung up. */
const SLEPT_MS = 20_000;

interface Options<Sent> {
  /** The first message of each connection. */
  greeting?: () => Sent;
  ondrop?: () => void;
}

/**
 * The socket to a game or a room, open while someone listens.
 * It comes back by itself after a restart of the server, or a sleep of the device.
 */
export class Socket<Heard extends { type: string } = ToPage, Sent = ToServer> {
  /** From the server's first word on. */
  connected = $state(false);
  /** Why there is no way in. */
  missing = $state<string | null>(null);

  #socket: WebSocket | undefined;
  #hear: (message: Heard) => void = () => {};
  #retry: number | undefined;
  #ticker: number | undefined;
  #lastTick = 0;
  #failures = 0;

  constructor(
    private readonly among: "games" | "forge/practice" | "lessons" | "puzzles" | "team-puzzles" | "rooms",
    private readonly id: string,
    private readonly options: Options<Sent> = {},
  ) {}

  /** Returns how to stop. */
  listen(hear: (message: Heard) => void): () => void {
    this.#hear = hear;
    this.#lastTick = Date.now();
    this.#ticker = window.setInterval(this.#tick, TICK_MS);
    document.addEventListener("visibilitychange", this.#tick);
    window.addEventListener("online", this.#reconnect);
    this.#connect();
    return this.#close;
  }

  /** False if there is no server to hear it. Nothing is sent later instead: by then it might mean something else. */
  send(message: Sent): boolean {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  // After a sleep a socket may look open for minutes, though the server has long given it up.
  #tick = () => {
    // A hidden tab's timers are slowed, which would look like a sleep each time.
    if (document.hidden) return;
    const slept = Date.now() - this.#lastTick > SLEPT_MS;
    this.#lastTick = Date.now();
    if (slept) this.#reconnect();
  };

  #reconnect = () => {
    this.#drop();
    this.#connect();
  };

  #connect = () => {
    const { greeting } = this.options;
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const path = `/api/${this.among}/${encodeURIComponent(this.id)}/socket`;
    this.#socket = new WebSocket(`${scheme}://${location.host}${path}`);
    this.#socket.onopen = () => greeting && this.send(greeting());
    const received = new Received();
    this.#socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      this.#receive(message.type === "update" ? received.update(message as PackedUpdate) : message);
    };
    this.#socket.onclose = () => {
      this.#drop();
      this.#retry = window.setTimeout(this.#connect, RETRY_MS[this.#failures++] ?? RETRY_MS.at(-1));
    };
  };

  #receive(message: Heard): void {
    this.#failures = 0;
    this.#lastTick = Date.now();
    if (isRefusal(message) && !this.connected) {
      this.missing = message.message;
      return this.#close();
    }
    this.connected = true;
    this.#hear(message);
  }

  #drop(): void {
    this.#hangUp();
    if (this.connected) this.options.ondrop?.();
    this.connected = false;
  }

  #close = () => {
    clearInterval(this.#ticker);
    document.removeEventListener("visibilitychange", this.#tick);
    window.removeEventListener("online", this.#reconnect);
    this.#hangUp();
  };

  #hangUp(): void {
    clearTimeout(this.#retry);
    if (this.#socket) this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket?.close();
  }
}

const isRefusal = (message: { type: string }): message is Refusal => message.type === "refusal";
