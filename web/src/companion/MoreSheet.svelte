<!-- @component The rarer things that a card can do to a monster. -->
<script lang="ts">
  import type { Mark, Saying } from "../messages";
  import Segments from "../ui/Segments.svelte";
  import { usePaper } from "./context.svelte";
  import { LASTING, MARKS } from "./words";

  let { own }: { own: boolean } = $props();
  const paper = usePaper();
  let lasting = $state<Mark["lasting"]>("this turn");
  const say = (deed: Saying["deed"]) => paper.report(deed, paper.companion.selected);
</script>

<Segments label="For how long" options={LASTING} value={lasting} onchange={(chosen) => (lasting = chosen)} />
<div>
  {#each MARKS as name (name)}
    <button class="button" onclick={() => say({ type: "mark", name, lasting })}>{name}</button>
  {/each}
</div>
<h3 class="heading">Or</h3>
<div>
  {#if own}
    <button class="button" onclick={() => say({ type: "take", lasting })}>Give it to the Horde</button>
    <button class="button" onclick={() => say({ type: "remove", fate: "banish" })}>Banish</button>
  {:else}
    <button class="button" onclick={() => say({ type: "remove", fate: "grave" })}>Send to the GY</button>
    <button class="button" onclick={() => say({ type: "remove", fate: "shuffle" })}>Shuffle into its Deck</button>
  {/if}
</div>
<button class="button" onclick={() => say({ type: "restore" })}>End my cards’ effects on it</button>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
  .button {
    padding-inline: var(--space-2);
    font-size: var(--text-m);
  }
</style>
