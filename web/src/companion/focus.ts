/** After the dialog has chosen where the focus goes, so that typing can start at once. */
export function takeFocus(field: HTMLElement): void {
  queueMicrotask(() => field.focus());
}
