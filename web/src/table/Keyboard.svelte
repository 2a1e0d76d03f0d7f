<!-- @component Keyboard play: the keys, where the focus goes, and the question read aloud. -->
<script lang="ts">
  import { useSitting } from "./context.svelte";
  import { focusAnswer, onKey } from "./keys";

  const sitting = useSitting();
  const { game, hinting } = sitting;
  let byKeyboard = false;

  function keydown(event: KeyboardEvent) {
    byKeyboard ||= event.key === "Tab" || event.key === "h" || event.key.startsWith("Arrow");
    onKey(sitting, event);
  }

  $effect(() => {
    // A hint takes the focus, so that Enter follows it.
    void hinting.move;
    if (!game.prompt || document.querySelector("dialog[open]")) return;
    // Left on a button that was clicked, the focus would take the Enter that is meant for the answer.
    if (byKeyboard) focusAnswer();
    else if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
  });
</script>

<svelte:window onkeydown={keydown} onpointerdown={() => (byKeyboard = false)} />

<p class="unseen" aria-live="polite">{game.prompt?.title} {game.prompt?.detail}</p>
<p class="unseen" aria-live="polite">{hinting.move} {hinting.hint?.reason}</p>
