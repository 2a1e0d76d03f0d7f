import type { SettingValue } from "./messages";

export const SPEEDS = { slow: "Slow", steady: "Steady", fast: "Fast" };

interface Remembered {
  speed: keyof typeof SPEEDS;
  teach: boolean;
  learnt: string[];
  deck: string | null;
  difficulty: string | null;
  /** What "More settings" has changed from the difficulty's own. */
  horde: string | null;
  settings: Record<string, SettingValue>;
}

const KEY = "duelhall";
const FRESH: Remembered = {
  speed: "steady",
  teach: true,
  learnt: [],
  deck: null,
  difficulty: null,
  horde: null,
  settings: {},
};

function recall(): Partial<Remembered> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

/** This browser's own choices. Games and decks live on the server. */
export const remembered: Remembered = $state({ ...FRESH, ...recall() });

export function teachAgain(): void {
  remembered.teach = true;
  remembered.learnt = [];
}

$effect.root(() => {
  $effect(() => {
    const saved = JSON.stringify(remembered);
    try {
      localStorage.setItem(KEY, saved);
    } catch {
      // A browser that forbids storage still plays; it only forgets.
    }
  });
});
