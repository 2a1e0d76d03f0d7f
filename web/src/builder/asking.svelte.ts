import { reasonOf } from "../http";

const PAUSE_MS = 150;

/** Asks again, after a pause, whenever what `question` reads has changed. A late reply is dropped. */
export function keepAsking<Question, Reply>(
  question: () => Question,
  ask: (question: Question) => Promise<Reply>,
  hear: (reply: Reply) => void,
  fail: (reason: string) => void,
): void {
  $effect(() => {
    const asked = question();
    let current = true;
    const timer = setTimeout(
      () =>
        ask(asked).then(
          (reply) => current && hear(reply),
          (error) => current && fail(reasonOf(error)),
        ),
      PAUSE_MS,
    );
    return () => ((current = false), clearTimeout(timer));
  });
}
