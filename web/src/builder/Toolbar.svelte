<!-- @component The list's name, and what is done with the whole of it. -->
<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { useEditor } from "./editor.svelte";
  import Import from "./Import.svelte";
  import Share from "./Share.svelte";
  import { TITLES } from "./words";

  const editor = useEditor();
  let dialog = $state<"import" | "share" | null>(null);
  let dropped = $state.raw<File | null>(null);

  function drop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    [dropped, dialog] = [file, "import"];
  }
</script>

<svelte:window ondragover={(event) => event.preventDefault()} ondrop={drop} />

<header>
  <div class="naming">
    <a class="button square quiet back" href="#/builder" aria-label="Back to all lists"><Icon name="next" /></a>
    <input
      aria-label="The {TITLES[editor.use]}’s name"
      placeholder="My {TITLES[editor.use]}"
      maxlength="60"
      value={editor.sheet.name}
      oninput={(event) => editor.rename(event.currentTarget.value)}
    />
    <button
      class="button square quiet"
      data-repeats
      aria-label="Undo"
      title="Undo"
      disabled={!editor.canUndo}
      onclick={editor.undo}
    >
      <Icon name="undo" />
    </button>
  </div>
  <div class="doing">
    <button class="button" onclick={() => ([dropped, dialog] = [null, "import"])}>Import</button>
    <button class="button" disabled={!editor.size} onclick={() => (dialog = "share")}>Share</button>
    <button
      class={["button", { gold: !editor.foes.length }]}
      disabled={!editor.size || editor.isSaved || editor.busy}
      onclick={editor.save}
    >
      {#if editor.isSaved && editor.isOwn}<Icon name="check" />Saved{:else if editor.isBuiltIn}Save a copy{:else}Save{/if}
    </button>
    {#if editor.foes.length}
      <button class="button gold" disabled={!editor.size || editor.busy} onclick={editor.play}>
        <Icon name="play" />Play it
      </button>
    {/if}
  </div>
</header>

{#if dialog === "import"}<Import {dropped} onclose={() => (dialog = null)} />{/if}
{#if dialog === "share"}<Share onclose={() => (dialog = null)} />{/if}

<style>
  header,
  div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  header {
    flex-wrap: wrap;
    justify-content: space-between;
  }
  .naming {
    flex: 1 1 20rem;
  }
  .back :global(svg) {
    scale: -1 1;
  }
  .naming input {
    flex: 1;
    width: 0;
    padding-block: 0;
    border-color: transparent transparent var(--line);
    border-radius: 0;
    background: none;
    color: var(--gold);
    font: 700 clamp(1.15rem, 3vw, var(--text-xl)) var(--font-display);
  }
  .doing .button {
    white-space: nowrap;
  }
  @media (max-width: 699px) {
    .doing {
      flex: 1 0 100%;
      gap: 0.4rem;
    }
    .doing .button {
      flex: auto;
      padding-inline: var(--space-1);
    }
  }
</style>
