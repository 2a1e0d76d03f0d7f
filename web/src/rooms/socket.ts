import type { FromRoom, ToRoom } from "../messages";
import { tokenFor } from "./keepsakes";

const RETRY_MS = [250, 500, 1000, 2000];
const TICK_MS = 2000;
/** After a sleep this long, the server has missed an answer to its ping and hung up. */
const SLEPT_MS = 20_000;

/** The socket to one room. It comes back by itself after a restart of the server, or a sleep of the device. */
export class RoomSocket {
  #socket: WebSocket | undefined;
  #retry: number | undefined;
  #ticker: number | undefined;
  #lastTick = 0;
  #failures = 0;

  constructor(
    private readonly room: string,
    private readonly hear: (message: FromRoom) => void,
    private readonly dropped: () => void,
  ) {}

  open(): void {
    this.#lastTick = Date.now();
    this.#ticker = window.setInterval(this.#tick, TICK_MS);
    document.addEventListener("visibilitychange", this.#tick);
    window.addEventListener("online", this.#connect);
    this.#connect();
  }

  /** False if there is no server to hear it. Nothing is sent later instead: by then it might mean something else. */
  send(message: ToRoom): boolean {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  close(): void {
    clearInterval(this.#ticker);
    document.removeEventListener("visibilitychange", this.#tick);
    window.removeEventListener("online", this.#connect);
    this.#hangUp();
  }

  // After a sleep a socket may look open for minutes, though the server has long given it up.
  #tick = () => {
    // A hidden tab's timers are slowed, which would look like a sleep each time.
    if (document.hidden) return;
    const slept = Date.now() - this.#lastTick > SLEPT_MS;
    this.#lastTick = Date.now();
    if (slept) this.#connect();
  };

  #connect = () => {
    this.#hangUp();
    this.dropped();
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    this.#socket = new WebSocket(`${scheme}://${location.host}/api/rooms/${encodeURIComponent(this.room)}/socket`);
    this.#socket.onopen = () => this.send({ type: "hello", token: tokenFor(this.room) });
    this.#socket.onmessage = (event) => {
      this.#failures = 0;
      this.#lastTick = Date.now();
      this.hear(JSON.parse(event.data));
    };
    this.#socket.onclose = () => {
      this.dropped();
      this.#retry = window.setTimeout(this.#connect, RETRY_MS[this.#failures++] ?? RETRY_MS.at(-1));
    };
  };

  #hangUp(): void {
    clearTimeout(this.#retry);
    if (this.#socket) this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket?.close();
  }
}
