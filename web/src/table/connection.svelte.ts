import type { ToPage, ToServer } from "../messages";
import type { Line } from "./line";

const RETRY_MS = [250, 500, 1000, 2000];

/** The socket to one game of Solitaire, open while someone listens. It comes back by itself when the server does. */
export class Connection implements Line {
  connected = $state(false);
  /** Why there is no such game. */
  missing = $state<string | null>(null);

  #socket: WebSocket | undefined;
  #timer: number | undefined;
  #failures = 0;

  constructor(
    private readonly game: string,
    private readonly among = "games",
  ) {}

  listen(hear: (message: ToPage) => void): () => void {
    this.#open(hear);
    return () => this.#close();
  }

  send(message: ToServer): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #open(hear: (message: ToPage) => void): void {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    this.#socket = new WebSocket(`${scheme}://${location.host}/api/${this.among}/${this.game}/socket`);
    this.#socket.onmessage = (event) => {
      const message: ToPage = JSON.parse(event.data);
      this.#failures = 0;
      if (message.type === "refusal" && !this.connected) {
        this.missing = message.message;
        return this.#close();
      }
      this.connected = true;
      hear(message);
    };
    this.#socket.onclose = () => {
      this.connected = false;
      this.#timer = window.setTimeout(() => this.#open(hear), RETRY_MS[this.#failures++] ?? RETRY_MS.at(-1));
    };
  }

  #close(): void {
    clearTimeout(this.#timer);
    if (this.#socket) this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket?.close();
  }
}
