<script lang="ts">
  import type { Standing } from "../messages";
  import { HORDE, usePaper } from "./context.svelte";
  import { wholeNumber } from "./numbers";

  let { standing }: { standing: Standing } = $props();
  const paper = usePaper();
  let cards = $derived(String(standing.scene.view.seats[HORDE]?.deck));

  function recount(event: SubmitEvent) {
    event.preventDefault();
    const counted = wholeNumber(cards);
    if (counted === null) paper.companion.problem = "Type how many cards are left, as a whole number.";
    else void paper.report({ type: "recount", cards: counted });
  }
</script>

<p class="soft">This game is saved after every tap. Close the page whenever you like.</p>
{#if standing.cue && !standing.cue.names_a_card}
  <button class="button" onclick={() => (paper.open = { name: "add", zone: null, forHorde: true })}>
    Put a monster on the Horde’s side
  </button>
{/if}
{#if standing.cue && standing.setup.horde === null}
  <form class="mat-buttons" onsubmit={recount}>
    <label class="mat-field">Cards left in its Deck<input inputmode="numeric" bind:value={cards} /></label>
    <button class="button">Recount</button>
  </form>
{/if}
<a class="button" href="#/rules">How to play</a>
<a class="button" href="#/companion">New game, and saved games</a>
<a class="button" href="#/">Duelhall’s first page</a>

<style>
  form {
    align-items: end;
  }
</style>
