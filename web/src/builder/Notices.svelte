<!-- @component What went wrong, and what an import or the generator has to add. -->
<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { scrollsByKeyboard } from "../ui/scrolling";
  import { useEditor } from "./editor.svelte";

  const editor = useEditor();
</script>

{#if editor.problem || editor.notes.length}
  <div class={["problem", { mild: !editor.problem }]} role={editor.problem ? "alert" : "status"}>
    <ul {@attach scrollsByKeyboard}>
      {#each editor.problem ? [editor.problem] : editor.notes as note, index (index)}<li>{note}</li>{/each}
    </ul>
    {#if editor.otherSettings && !editor.problem}
      <button class="link small" onclick={editor.takeOtherSettings}>{editor.otherSettings.label}</button>
    {/if}
    <button aria-label="Dismiss" onclick={() => (editor.problem ? (editor.problem = "") : editor.dismiss())}>
      <Icon name="close" />
    </button>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    padding-block: 0;
    padding-right: 0;
  }
  .mild {
    border-color: var(--gold);
    background: #f4c9641c;
  }
  ul {
    flex: 1;
    max-height: 6rem;
    padding-block: var(--space-2);
    overflow-y: auto;
  }
  .link {
    max-width: 30%;
    margin-left: var(--space-2);
  }
  button:not(.link) {
    flex: none;
    width: var(--touch);
    height: 2.4rem;
  }
</style>
