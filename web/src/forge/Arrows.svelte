<!-- @component A Link Monster's arrows, round its Link Rating. -->
<script lang="ts">
  import type { Arrow } from "../messages";
  import Icon from "../ui/Icon.svelte";

  let { chosen = $bindable() }: { chosen: Arrow[] } = $props();
  /** In reading order, with the turn from pointing up. */
  const ARROWS: [Arrow, number][] = [
    ["top-left", -45],
    ["top", 0],
    ["top-right", 45],
    ["left", -90],
    ["right", 90],
    ["bottom-left", -135],
    ["bottom", 180],
    ["bottom-right", 135],
  ];
</script>

<fieldset>
  <legend>Link Arrows</legend>
  <div>
    {#each ARROWS as [arrow, turn] (arrow)}
      <label class="chip" style:--turn="{turn}deg">
        <input class="unseen" type="checkbox" aria-label={arrow} value={arrow} bind:group={chosen} /><Icon name="up" />
      </label>
    {/each}
    <b aria-hidden="true">{chosen.length}</b>
  </div>
</fieldset>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, max-content);
    place-items: center;
    gap: 3px;
  }
  b {
    grid-area: 2 / 2;
  }
  label {
    padding: 0;
  }
  label :global(svg) {
    rotate: var(--turn);
  }
</style>
