/** The card that an arrow key leads to in a grid that wraps, or undefined for any other key. */
export function cardToward(key: string, cards: HTMLElement[]): HTMLElement | undefined {
  if (!key.startsWith("Arrow")) return;
  const from = cards.find((card) => card === document.activeElement);
  if (!from) return cards[0];
  if (key === "ArrowLeft" || key === "ArrowRight")
    return cards.at((cards.indexOf(from) + (key === "ArrowLeft" ? -1 : 1)) % cards.length);
  const here = from.getBoundingClientRect();
  const offsets = cards.map((card) => {
    const { top, left } = card.getBoundingClientRect();
    return { card, ahead: (top - here.top) * (key === "ArrowUp" ? -1 : 1), aside: Math.abs(left - here.left) };
  });
  const rows = (offset: number) => Math.round(offset / here.height);
  const beyond = offsets.filter(({ ahead }) => rows(ahead) > 0);
  return beyond.sort((a, b) => rows(a.ahead) - rows(b.ahead) || a.aside - b.aside)[0]?.card ?? from;
}
