import type { JobState } from "../messages";

const POLL_MS = 400;

/** Asks until the work has ended. Returns a way to stop asking. */
export function follow<Status extends { state: JobState }>(
  fetch: () => Promise<Status>,
  hear: (status: Status) => void,
  fail: (error: unknown) => void,
): () => void {
  let stopped = false;
  const next = () =>
    stopped ||
    fetch().then(
      (status) => {
        if (stopped) return;
        hear(status);
        if (status.state === "running") setTimeout(next, POLL_MS);
      },
      (error) => stopped || fail(error),
    );
  void next();
  return () => (stopped = true);
}
