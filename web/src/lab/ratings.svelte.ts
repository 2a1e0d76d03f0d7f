import type { Estimate, HordeSummary, Rating, Ratings, SettingValue } from "../messages";
import { http, reply } from "../http";

type Settings = Record<string, SettingValue>;

/** The measured win rates that come with the program. They are fetched when something first shows one. */
class Measured {
  #found = $state.raw<Ratings | null>(null);
  #asked = false;

  get all(): Ratings | null {
    if (!this.#asked) {
      this.#asked = true;
      // A page is whole without them.
      reply(http.GET("/api/lab/ratings")).then(
        (found) => (this.#found = found),
        () => (this.#asked = false),
      );
    }
    return this.#found;
  }

  /** `settings` are those that differ from the defaults. */
  of(horde: string, settings: Settings): Rating | undefined {
    const rated = [...(this.all?.levels ?? []), ...(this.all?.hordes ?? [])];
    return rated.find((rating) => rating.horde === horde && alike(rating.settings, settings));
  }

  /** Hordes of one's own come last. */
  easiestFirst(hordes: HordeSummary[]): HordeSummary[] {
    const ease = ({ id, settings }: HordeSummary) => this.of(id, settings)?.win_rate.value ?? -1;
    return [...hordes].sort((one, other) => ease(other) - ease(one));
  }
}

export const ratings = new Measured();

/** With that deck if it was measured, and otherwise with all the built-in ones. */
export const rateWith = (rating: Rating, deck = ""): Estimate => rating.by_deck[deck] ?? rating.win_rate;

export const alike = (one: Settings, other: Settings) =>
  Object.keys({ ...one, ...other }).every((key) => one[key] === other[key]);
