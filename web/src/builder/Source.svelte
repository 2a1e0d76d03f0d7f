<!-- @component Where cards come from: all of them, or one of the user's collections. -->
<script lang="ts">
  import { count } from "../card/facts";
  import FileButton from "../ui/FileButton.svelte";
  import { useEditor } from "./editor.svelte";

  const editor = useEditor();
</script>

<div>
  <select aria-label="Take cards from" bind:value={editor.collection}>
    <option value={null}>All {count(editor.overview.known_cards, "card")}</option>
    {#each editor.collections as { id, name, size } (id)}
      <option value={id}>Only {name} ({size.toLocaleString("en")})</option>
    {/each}
  </select>
  <FileButton onfile={editor.importCollection}>Add my collection</FileButton>
</div>

<style>
  div {
    display: flex;
    gap: var(--space-2);
    white-space: nowrap;
  }
  select {
    flex: 1;
    width: 0;
  }
</style>
