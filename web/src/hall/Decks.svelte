<script lang="ts">
  import type { DeckSummary } from "../messages";
  import BringTile from "./BringTile.svelte";
  import DeckTile from "./DeckTile.svelte";
  import { useLobby } from "./lobby.svelte";

  let { decks }: { decks: DeckSummary[] } = $props();
  const lobby = useLobby();
</script>

{#snippet tiles(builtIn: boolean)}
  {#each decks.filter((deck) => deck.built_in === builtIn) as deck (deck.id)}
    <button class="tile" onclick={() => lobby.openDeck(deck.id)}><DeckTile {deck} /></button>
  {/each}
{/snippet}

<main class="panel stack">
  <h1 class="title">My decks</h1>
  <h2 class="heading">Your own</h2>
  <div>{@render tiles(false)}<BringTile /></div>
  <h2 class="heading">Built in</h2>
  <div>{@render tiles(true)}</div>
</main>

<style>
  main {
    --text-hero: 2.2rem;
    flex: 1;
    padding: clamp(0.75rem, 3vw, 1.5rem);
  }
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(11rem, 40vw), 1fr));
    gap: var(--space-3);
    margin-bottom: var(--space-3);
  }
</style>
