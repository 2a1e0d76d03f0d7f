import { reasonOf } from "../http";

/** Something whose requests can take time or fail, and whose page says so. */
export class Attempts {
  problem = $state("");
  busy = $state(false);

  /** Whether it went well. */
  protected async attempt(work: () => Promise<void>): Promise<boolean> {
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
