import type { ChatLine, Said, Say } from "../messages";

const MOST_KEPT = 100;
const MOST_FRESH = 3;
const FRESH_MS = 6000;

/** What has been said in a room. */
export class Chat {
  lines = $state.raw<ChatLine[]>([]);
  /** Shown for a moment while the chat is closed. */
  fresh = $state.raw<ChatLine[]>([]);
  unread = $state(0);
  open = $state(false);
  /** Nothing pops up. */
  muted = $state(false);

  constructor(readonly send: (say: Say) => boolean) {}

  hear({ lines, earlier }: Said, you: number | null): void {
    this.lines = earlier ? lines : [...this.lines, ...lines].slice(-MOST_KEPT);
    if (earlier || this.open) return;
    this.unread += lines.filter(({ seat }) => seat !== you).length;
    if (this.muted) return;
    this.fresh = [...this.fresh, ...lines].slice(-MOST_FRESH);
    setTimeout(() => (this.fresh = this.fresh.filter((line) => !lines.includes(line))), FRESH_MS);
  }

  toggle(): void {
    [this.open, this.unread, this.fresh] = [!this.open, 0, []];
  }
}
