<!-- @component The tiles of a radio group of decks, and the one for bringing another. The parent lays them out. -->
<script lang="ts">
  import type { DeckSummary } from "../messages";
  import { remembered } from "../remembered.svelte";
  import Icon from "../ui/Icon.svelte";
  import BringTile from "./BringTile.svelte";
  import DeckTile from "./DeckTile.svelte";
  import { useLobby } from "./lobby.svelte";
  import "./tiles.css";

  let { decks }: { decks: DeckSummary[] } = $props();
  const lobby = useLobby();
</script>

{#each decks as deck (deck.id)}
  <label class="tile">
    <input
      class="unseen"
      type="radio"
      name="deck"
      checked={deck.id === lobby.deck?.id}
      onchange={() => (remembered.deck = deck.id)}
    />
    <DeckTile {deck} />
    <span class="medal"><Icon name="check" /></span>
  </label>
{/each}
<BringTile />
