<!-- @component The face of a deck, for a button or a label to wrap. -->
<script lang="ts">
  import { count, tintOf } from "../card/facts";
  import Picture from "../card/Picture.svelte";
  import type { DeckSummary } from "../messages";

  let { deck }: { deck: DeckSummary } = $props();
  const note = $derived(
    deck.needs_store
      ? "Needs the card download"
      : deck.blurb || `${count(deck.size, "card")}${deck.assisted ? `, ${deck.assisted} assisted` : ""}`,
  );
</script>

<span class="cover card-art" data-attribute={deck.cover ? tintOf(deck.cover) : "spell"}>
  {#if deck.cover}<Picture card={deck.cover} />{/if}
</span>
<span class="caption"><b>{deck.name}</b><span class="soft small">{note}</span></span>

<style>
  .cover {
    container-type: size;
    display: block;
    flex: none;
    height: clamp(4rem, 12.5dvh, 6.5rem);
    border-radius: 0.6rem 0.6rem 0 0;
    box-shadow: none;
  }
  .caption {
    display: grid;
    padding: 0.35rem 0.65rem 0.45rem;
    line-height: 1.15;
    text-align: left;
  }
  b {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .soft {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
