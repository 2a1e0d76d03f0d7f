<!-- @component What went wrong, and what an import or the generator has to add. -->
<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { scrollsByKeyboard } from "../ui/scrolling";
  import { useBench } from "./bench.svelte";

  const bench = useBench();
</script>

{#if bench.problem || bench.notes.length}
  <div class={["problem", { mild: !bench.problem }]} role={bench.problem ? "alert" : "status"}>
    <ul {@attach scrollsByKeyboard}>
      {#each bench.problem ? [bench.problem] : bench.notes as note, index (index)}<li>{note}</li>{/each}
    </ul>
    <button aria-label="Dismiss" onclick={() => (bench.problem ? (bench.problem = "") : (bench.notes = []))}>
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
  button {
    flex: none;
    width: var(--touch);
    height: 2.4rem;
  }
</style>
