<script lang="ts">
  import { builder } from "../builder/api";
  import { keepAsking } from "../builder/asking.svelte";
  import DeletedLists from "../builder/DeletedLists.svelte";
  import type { DeckSummary, ShelfItem } from "../messages";
  import BringTile from "./BringTile.svelte";
  import DeckTile from "./DeckTile.svelte";
  import { useLobby } from "./lobby.svelte";

  let { decks }: { decks: DeckSummary[] } = $props();
  const lobby = useLobby();
  let deleted = $state.raw<ShelfItem[]>([]);
  keepAsking(
    () => decks,
    builder.overview,
    (overview) => (deleted = overview.deleted.filter((item) => item.use === "deck")),
    (reason) => (lobby.problem = reason),
  );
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
  <p><DeletedLists items={deleted} onchange={lobby.refresh} /></p>
  <h2 class="heading">Built in</h2>
  <div>{@render tiles(true)}</div>
</main>

<style>
  main {
    --text-hero: 2.2rem;
    flex: 1;
    padding: clamp(0.75rem, 3vw, 1.5rem);
  }
  p:not(:has(:global(button))) {
    display: none;
  }
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(11rem, 40vw), 1fr));
    gap: var(--space-3);
    margin-bottom: var(--space-3);
  }
</style>
