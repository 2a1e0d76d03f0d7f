import pLimit from "p-limit";

const asked = new Map<number, Promise<string | null>>();
const arrived = new Map<number, string>();
// A first download is slow, and a browser has six connections to a host: leave some for the game.
const inTurn = pLimit(3);

async function load(passcode: number): Promise<string | null> {
  const picture = new Image();
  picture.src = `/art/${passcode}`;
  try {
    await picture.decode();
  } catch {
    return null;
  }
  arrived.set(passcode, picture.src);
  return picture.src;
}

/** The artwork's address if it is here already, so that a card that moves does not blink. */
export function knownArt(passcode: number): string | null {
  return arrived.get(passcode) ?? null;
}

/** Asks once for each card. Null means that there is none, and the drawn card stays. */
export function fetchArt(passcode: number): Promise<string | null> {
  const answer = asked.get(passcode) ?? inTurn(load, passcode);
  asked.set(passcode, answer);
  return answer;
}

/** After the card store changes, a card that had no artwork may have some. */
export function forgetMissingArt(): void {
  asked.clear();
}
