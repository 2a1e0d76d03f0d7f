<!-- @component The card's text boxes, and examples to start from. -->
<script lang="ts">
  import type { Design, Kind } from "../messages";
  import { useEditor } from "./editor.svelte";

  const editor = useEditor();
  const design = $derived(editor.design);
  const has = (...kinds: Kind[]) => kinds.some((kind) => design.kinds.includes(kind));
  const label = $derived.by(() => {
    if (has("fusion", "synchro", "xyz", "link")) return "Materials on the first line, then its effect";
    return has("monster") && has("normal") ? "Flavour text" : "Effect";
  });
  const room = $derived(editor.overview.longest_text - design.text.length - design.pendulum_text.length);

  /** What was typed before an example took its place. */
  let before = $state.raw<Design | null>(null);
  let example = "";

  function startFrom(chosen: Design) {
    const now = $state.snapshot(design);
    if ((now.name || now.text) && JSON.stringify(now) !== example) before = now;
    editor.start(chosen);
    example = JSON.stringify(editor.design);
  }

  function putBack(typed: Design) {
    [editor.design, before] = [typed, null];
  }
</script>

{#if !editor.printed && !editor.saved}
  <div class="chips" role="group" aria-label="Start from an example">
    <span class="soft small">Start from</span>
    {#each editor.overview.examples as { label, design } (label)}
      <button class="chip" onclick={() => startFrom(design)}>{label}</button>
    {/each}
    {#if before}<button class="link small" onclick={() => before && putBack(before)}>
        Bring back what I typed
      </button>{/if}
  </div>
{/if}
{#if has("pendulum")}
  <label>Pendulum Effect <textarea rows="3" bind:value={design.pendulum_text}></textarea></label>
{/if}
<label>
  {label}
  <textarea
    rows={has("pendulum") ? 4 : 6}
    placeholder="Write it as a real card would: “Once per turn: You can target 1 monster on the field; destroy it.”"
    bind:value={design.text}></textarea>
</label>
{#if room >= 0 && room < 200}<p class="soft small">Room for {room} more characters.</p>{/if}

<style>
  .chips {
    align-items: center;
  }
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45rem;
    font-weight: 700;
  }
  textarea {
    field-sizing: content;
    width: 100%;
    min-height: 7rem;
    font-size: 1.05rem;
    font-weight: 500;
    resize: vertical;
  }
</style>
