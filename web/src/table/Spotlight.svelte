<!-- @component Holds up, for a moment, a card that is activated or those that are revealed. -->
<script lang="ts">
  import Card from "../card/Card.svelte";
  import { useSitting } from "./context.svelte";
  import { tempo } from "./pacing";

  const { game } = useSitting();
  const beat = $derived(game.spotlight);
  const cards = $derived(beat?.shown.flatMap((key) => game.card(key) ?? []) ?? []);

  $effect(() => {
    if (!beat) return;
    const timer = setTimeout(() => (game.spotlight = null), (beat.kind === "activate" ? 750 : 1300) * tempo());
    return () => clearTimeout(timer);
  });
</script>

{#key beat}
  <div class={["spotlight", { many: cards.length > 2 }]} aria-hidden="true">
    {#each cards.slice(0, 12) as card, index (index)}<div><Card {card} /></div>{/each}
  </div>
{/key}

<style>
  .spotlight {
    position: absolute;
    inset: 0;
    z-index: 11;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: var(--space-2);
    pointer-events: none;
  }
  .spotlight div {
    width: 9.5rem;
    aspect-ratio: 5 / 7;
    border-radius: 0.4rem;
    box-shadow:
      0 0 2.5rem 0.6rem #000,
      0 0 1rem 2px var(--gold);
    animation: raise 200ms ease-out backwards;
  }
  .many div {
    width: 5.4rem;
  }
  @keyframes raise {
    from {
      opacity: 0;
      scale: 0.6;
    }
  }
</style>
