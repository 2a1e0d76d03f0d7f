<script lang="ts">
  import { flip } from "svelte/animate";
  import { prefersReducedMotion } from "svelte/motion";
  import { useSitting } from "./context.svelte";
  import Piece from "./Piece.svelte";

  const { game, asking } = useSitting();
  const hand = $derived(game.scene?.view.seats[game.near]?.hand ?? []);
  const bend = $derived(Math.min(1.6, 7 / hand.length));
</script>

<section class={["hand", { crowded: hand.length > 6 }]} aria-label="Your hand" style:--cards={hand.length}>
  {#each hand as piece, index (piece.id)}
    <div
      class={[
        "held",
        {
          raised: asking.isPicked(piece.id),
          idle: asking.prompt?.kind === "move" && !asking.forPiece(piece.id).length,
        },
      ]}
      style:--turn="{(index - (hand.length - 1) / 2) * bend}deg"
      animate:flip={{ duration: prefersReducedMotion.current ? 0 : 200 }}
    >
      <Piece {piece} seat={game.near} inHand />
    </div>
  {:else}
    <p class="soft small">Your hand is empty</p>
  {/each}
</section>

<style>
  .hand {
    container-type: size;
    display: flex;
    align-items: center;
    justify-content: center;
    width: 100%;
    height: 100%;
  }
  /* Cards narrow a little, then overlap, so that any hand fits. */
  .held {
    --wide: clamp(58cqh, 100cqw / var(--cards) - 0.5rem, 74cqh);
    position: relative;
    flex: none;
    width: var(--wide);
    height: 100cqh;
    rotate: var(--turn);
    transition:
      translate 140ms,
      rotate 140ms;
  }
  .held + .held {
    margin-left: min(0.6rem, (100cqw - var(--cards) * var(--wide)) / (var(--cards) - 1));
  }
  .crowded :global(.card-name) {
    justify-content: start;
    text-align: left;
  }
  .idle :global(.card) {
    filter: brightness(0.8) saturate(0.7);
  }
  .raised,
  .held:has(:global(:focus-visible)) {
    z-index: 6;
    translate: 0 -0.6rem;
    rotate: 0deg;
  }
  @media (hover: hover) {
    .held:hover {
      translate: 0 -0.6rem;
    }
  }
</style>
