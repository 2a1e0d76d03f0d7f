/** Makes an element a stop for Tab while it overflows, so that keys can scroll it. Not every browser does so itself. */
export function scrollsByKeyboard(element: HTMLElement): () => void {
  const resized = new ResizeObserver(() => {
    if (element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth) element.tabIndex = 0;
    else if (element.tabIndex === 0) element.removeAttribute("tabindex");
  });
  // Observing afresh measures after the next layout, and does not force one.
  const changed = new MutationObserver(() => (resized.disconnect(), resized.observe(element)));
  resized.observe(element);
  changed.observe(element, { childList: true, characterData: true, subtree: true });
  return () => (resized.disconnect(), changed.disconnect());
}
