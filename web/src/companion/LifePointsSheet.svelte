<!-- @component LP paid, lost or gained by the player's own cards. Battle damage is taken off for them. -->
<script lang="ts">
  import { usePaper } from "./context.svelte";
  import { wholeNumber } from "./numbers";

  let { lp }: { lp: number } = $props();
  const paper = usePaper();

  const STEPS = [100, 500, 1000];
  let typed = $state("");
  const amount = $derived(wholeNumber(typed) ?? 0);
  const change = (by: number) => paper.report({ type: "life", change: by });
</script>

<p class="soft small">For your own cards’ costs and gains. The companion takes off battle damage by itself.</p>
<div class="mat-buttons">
  {#each STEPS as step (step)}
    <button class="button" data-repeats onclick={() => (typed = String(amount + step))}>{step}</button>
  {/each}
  <button class="button" onclick={() => (typed = String(Math.floor(lp / 2)))}>Half</button>
</div>
<label class="mat-field">How many LP?<input inputmode="numeric" placeholder="0" bind:value={typed} /></label>
{#if typed.trim() && wholeNumber(typed) === null}<p class="problem">
    Type a whole number, then press Lose or Gain.
  </p>{/if}
<div class="mat-buttons">
  <button class="button gold" disabled={!amount} onclick={() => change(-amount)}>Lose</button>
  <button class="button gold" disabled={!amount} onclick={() => change(amount)}>Gain</button>
</div>
