<!-- @component Asks how to save a list that another tab has saved meanwhile. -->
<script lang="ts">
  import type { Change } from "../messages";
  import Dialog from "../ui/Dialog.svelte";
  import { useEditor } from "./editor.svelte";
  import { TITLES } from "./words";

  let { changes }: { changes: Change[] } = $props();
  const editor = useEditor();
</script>

<Dialog
  title="This {TITLES[editor.use]} was changed in another tab"
  width="38rem"
  onclose={() => (editor.otherEdit = null)}
>
  <div class="stack">
    <p>Yours is not saved yet. The other tab saved these changes:</p>
    <ul>
      {#each changes as { what, was, theirs, yours }, index (index)}
        <li>
          <b>{what}:</b> from {was} to {theirs}.
          {#if yours !== null}<span class="clash">Here it is {yours}, which combining would keep.</span>{/if}
        </li>
      {/each}
    </ul>
  </div>
  {#snippet footer()}
    <button class="button quiet" onclick={() => editor.saveAnyway("mine")}>Keep only mine</button>
    <button class="button" onclick={() => editor.saveAnyway("copy")}>Save mine as a copy</button>
    <button class="button gold" data-first onclick={() => editor.saveAnyway("both")}>Combine the changes</button>
  {/snippet}
</Dialog>

<style>
  li {
    overflow-wrap: anywhere;
  }
  .clash {
    color: var(--gold);
  }
</style>
