// Lists and cards are often open in several tabs, since the Forge opens in one of its own.

const channel = new BroadcastChannel("saved");

export const tellOtherTabs = () => channel.postMessage(null);

/** For as long as the component lives. */
export function whenAnotherTabSaves(act: () => void): void {
  $effect(() => {
    channel.addEventListener("message", act);
    return () => channel.removeEventListener("message", act);
  });
}
