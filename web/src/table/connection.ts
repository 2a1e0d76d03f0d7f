import type { ToPage, ToServer } from "../messages";

const RETRY_MS = [250, 500, 1000, 2000];

/** The socket to one game. It comes back by itself when the server does. */
export class Connection {
  #socket: WebSocket | undefined;
  #timer: number | undefined;
  #failures = 0;

  constructor(
    private readonly game: string,
    private readonly hear: (message: ToPage) => void,
    private readonly dropped: () => void,
  ) {}

  open(): void {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    this.#socket = new WebSocket(`${scheme}://${location.host}/api/games/${this.game}/socket`);
    this.#socket.onmessage = (event) => {
      this.#failures = 0;
      this.hear(JSON.parse(event.data));
    };
    this.#socket.onclose = () => {
      this.dropped();
      this.#timer = window.setTimeout(() => this.open(), RETRY_MS[this.#failures++] ?? RETRY_MS.at(-1));
    };
  }

  /** False if there is no server to hear it. */
  send(message: ToServer): boolean {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  close(): void {
    clearTimeout(this.#timer);
    if (this.#socket) this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket?.close();
  }
}
