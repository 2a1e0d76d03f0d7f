<!-- @component Where cards come from: all of them, or one of the user's collections. -->
<script lang="ts">
  import { count } from "../card/facts";
  import FileButton from "../ui/FileButton.svelte";
  import { useBench } from "./bench.svelte";

  const bench = useBench();
</script>

<div>
  <select aria-label="Take cards from" bind:value={bench.collection}>
    <option value={null}>All {count(bench.workshop.known_cards, "card")}</option>
    {#each bench.collections as { id, name, size } (id)}
      <option value={id}>Only {name} ({size.toLocaleString("en")})</option>
    {/each}
  </select>
  <FileButton onfile={bench.importCollection}>Add my collection</FileButton>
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
