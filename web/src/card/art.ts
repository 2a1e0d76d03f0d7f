const asked = new Map<number, Promise<string | null>>();
const arrived = new Map<number, string>();

/** The artwork's address if it is here already, so that a card that moves does not blink. */
export function knownArt(passcode: number): string | null {
  return arrived.get(passcode) ?? null;
}

/** Asks once for each card. Null means that there is none, and the drawn card stays. */
export function fetchArt(passcode: number): Promise<string | null> {
  let answer = asked.get(passcode);
  if (!answer) {
    const picture = new Image();
    picture.fetchPriority = "low";
    picture.src = `/art/${passcode}`;
    answer = picture.decode().then(
      () => {
        arrived.set(passcode, picture.src);
        return picture.src;
      },
      () => null,
    );
    asked.set(passcode, answer);
  }
  return answer;
}

/** After the card store changes, a card that had no artwork may have some. */
export function forgetMissingArt(): void {
  asked.clear();
}
