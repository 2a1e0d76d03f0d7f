<!-- @component The list's name, and what is done with the whole of it. -->
<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { useBench } from "./bench.svelte";
  import Import from "./Import.svelte";
  import Share from "./Share.svelte";
  import { TITLES } from "./words";

  const bench = useBench();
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
      aria-label="The {TITLES[bench.use]}’s name"
      placeholder="My {TITLES[bench.use]}"
      maxlength="60"
      value={bench.sheet.name}
      oninput={(event) => bench.rename(event.currentTarget.value)}
    />
    <button class="button square quiet" aria-label="Undo" title="Undo" disabled={!bench.canUndo} onclick={bench.undo}>
      <Icon name="undo" />
    </button>
  </div>
  <div class="doing">
    <button class="button" onclick={() => ([dropped, dialog] = [null, "import"])}>Import</button>
    <button class="button" disabled={!bench.size} onclick={() => (dialog = "share")}>Share</button>
    <button
      class={["button", { gold: !bench.foes.length }]}
      disabled={!bench.size || bench.isSaved || bench.busy}
      onclick={bench.save}
    >
      {#if bench.isSaved && bench.isOwn}<Icon name="check" />Saved{:else if bench.id && !bench.isOwn}Save a copy{:else}Save{/if}
    </button>
    {#if bench.foes.length}
      <button class="button gold" disabled={!bench.size || bench.busy} onclick={bench.play}>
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
