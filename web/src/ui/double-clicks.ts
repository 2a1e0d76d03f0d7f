// A double click counts once, on every page. By its second half another question, or "Delete for good?", is often
// under the pointer, unseen. Only that spot rests, so a quick click anywhere else counts at once.
// A control that is pressed in runs, such as a stepper, says so with `data-repeats`.

const REST_MS = 400;
const FIELDS = "input, select, textarea, label";

interface Press {
  control: Element | null;
  time: number;
}
let clicked: (Press & { x: number; y: number }) | null = null;
let keyed: (Press & { key: string }) | null = null;
/** When the pointer went down, until its click. A click that a key or a label makes has none. */
let down: number | null = null;
let held = false;
let resting: Element | null = null;

const controlOf = (target: EventTarget | null) =>
  target instanceof Element ? (target.closest(`button, a, summary, ${FIELDS}`) ?? target) : null;
const isRecent = (press: Press, time: number) => time - press.time < REST_MS;
const isRun = (press: Press, control: Element | null) =>
  control === press.control && Boolean(control?.matches(`[data-repeats], ${FIELDS}`));
const underLastClick = () => clicked && controlOf(document.elementFromPoint(clicked.x, clicked.y));

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function byPointer(event: MouseEvent, since: number): void {
  const control = controlOf(event.target);
  // The system counts a mouse's clicks at its owner's pace, but not if it slips, and not every phone counts taps.
  const isSecond = clicked && (event.detail === 2 || (isRecent(clicked, since) && control === underLastClick()));
  if (clicked && isSecond && !isRun(clicked, control)) return ignore(event);
  clicked = { control, time: event.timeStamp, x: event.clientX, y: event.clientY };
  requestAnimationFrame(markResting);
}

/** A key that is held down, or struck twice on the same thing. */
function byKey(event: Event, key: string): void {
  const control = controlOf(event.target);
  const isSecond = keyed?.key === key && keyed.control === control && isRecent(keyed, event.timeStamp);
  if (keyed && (held || isSecond) && !isRun(keyed, control)) return ignore(event);
  keyed = { key, control, time: event.timeStamp };
}

/** Tells whatever reads the page without eyes that a control is not listening yet. */
function markResting(): void {
  resting?.removeAttribute("aria-disabled");
  resting = null;
  if (!clicked || !isRecent(clicked, performance.now())) return;
  const control = underLastClick();
  if (control?.matches("button, a, label") && !control.ariaDisabled && !isRun(clicked, control)) {
    (resting = control).setAttribute("aria-disabled", "true");
  }
  requestAnimationFrame(markResting);
}

function onClick(event: MouseEvent): void {
  if (!event.isTrusted) return;
  const since = down;
  down = null;
  if (event.detail && since !== null) byPointer(event, since);
  else if (controlOf(event.target)?.matches("button, a")) byKey(event, "press");
}

function onKeyDown(event: KeyboardEvent): void {
  held = event.repeat;
  // On a button, Enter and Space are heard as clicks. With nothing in focus, Enter gives the usual answer.
  if (event.key === "Escape" || (event.key === "Enter" && event.target === document.body)) byKey(event, event.key);
  else if (event.key !== "Enter" && event.key !== " ") keyed = null;
}

export function guardAgainstDoubleClicks(): void {
  addEventListener("pointerdown", (event) => ([down, keyed] = [event.timeStamp, null]), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
  // What is sent next is a new answer, though pasting, dictation and a phone's keyboard may strike no key.
  addEventListener("input", () => (keyed = null), true);
  addEventListener("keyup", () => (held = false), true);
}
