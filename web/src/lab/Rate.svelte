<!-- @component How often the bot beats a level or a built-in Horde. Nothing, where that was not measured. -->
<script lang="ts">
  import type { SettingValue } from "../messages";
  import { rateWith, ratings } from "./ratings.svelte";
  import { percent, range } from "./words";

  let { deck, horde, settings }: { deck?: string; horde: string; settings: Record<string, SettingValue> } = $props();
  const rating = $derived(ratings.of(horde, settings));
</script>

{#if rating}
  {const rate = $derived(rateWith(rating, deck))}
  {const whose = $derived(rate === rating.win_rate ? "the built-in decks" : "this deck")}
  <span class="small" title="Measured with {whose}. 95% interval: {range(rate)}.">
    Bot wins <b>{percent(rate.value)}</b>
  </span>
{/if}

<style>
  span {
    color: var(--text-soft);
    white-space: nowrap;
  }
  b {
    color: var(--gold);
  }
</style>
