<!-- @component A choice that one of the Horde's cards leaves to the player. -->
<script lang="ts">
  import type { Prompt } from "../messages";
  import ChoiceFinder, { MOST_TO_READ } from "../table/ChoiceFinder.svelte";
  import NameFinder from "../table/NameFinder.svelte";
  import { usePaper } from "./context.svelte";
  import { wholeNumber } from "./numbers";

  let { prompt }: { prompt: Prompt } = $props();
  const { companion, game, asking } = usePaper();
  const isSearched = $derived(prompt.any_name || asking.offers.length > MOST_TO_READ);
  let typed = $state("");
  const number = $derived(wholeNumber(typed));
</script>

<section class="mat-asks" aria-label="What now?">
  <div>
    <h2>{prompt.title}</h2>
    <p class="soft small">{prompt.detail}</p>
  </div>
  {#if prompt.any_name}<NameFinder offers={asking.offers} />{:else if isSearched}<ChoiceFinder
      offers={asking.offers}
    />{/if}
  <div class="row">
    {#if prompt.kind === "number"}
      <label class="mat-field">
        From {prompt.least} to {prompt.most}<input inputmode="numeric" bind:value={typed} />
      </label>
      <button
        class="button gold"
        disabled={number === null}
        onclick={() => companion.say({ type: "picks", picks: [number ?? 0], name: null })}
      >
        Done
      </button>
    {:else}
      {#each isSearched ? [] : asking.offers as offer (offer.index)}
        <button class="button" aria-pressed={asking.picked.includes(offer.index)} onclick={() => asking.take(offer)}>
          {game.card(offer.piece?.card)?.name ?? offer.label}
        </button>
      {/each}
      {#if asking.several || prompt.least === 0}
        <button class="button gold" disabled={!asking.ready} onclick={() => asking.confirm()}>
          {asking.picked.length ? "Done" : "None"}
        </button>
      {/if}
    {/if}
  </div>
</section>

<style>
  section {
    overflow-y: auto;
  }
  [aria-pressed="true"] {
    box-shadow: var(--glow);
  }
</style>
