<!-- @component Makes a piece on the table glow, answer taps and show in the inspector. It fills its parent. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { PieceView } from "../messages";
  import { useSitting } from "./context.svelte";

  let { piece, label, children }: { piece: PieceView; label: string; children: Snippet } = $props();
  const sitting = useSitting();
  const { game, asking, hinting } = sitting;

  const offers = $derived(asking.forPiece(piece.id));
  const picked = $derived(asking.isPicked(piece.id));
  const attacking = $derived(game.prompt?.attacker === piece.id);
  const view = $derived(game.scene?.view);
  const targeted = $derived(
    view?.attack?.target === piece.id ||
      game.arrivals.includes(piece.id) ||
      view?.chain.some((link) => link.targets.includes(piece.id)),
  );
  const inspect = () => sitting.inspect(piece.card, piece.id);
</script>

<button
  class={[
    "piece",
    {
      "is-playable": offers.length > 0,
      "is-selected": picked,
      "is-target": targeted,
      "is-attacker": attacking,
      "is-hinted": hinting.points(offers),
    },
  ]}
  data-piece={piece.id}
  data-verbs={offers.map((offer) => offer.verb).join(" ") || null}
  tabindex={offers.length ? 0 : -1}
  aria-pressed={offers.length ? picked : undefined}
  onclick={() => sitting.tap(piece)}
  onfocus={inspect}
  onpointermove={(event) =>
    event.pointerType === "mouse" && !asking.menu && sitting.inspected?.piece !== piece.id && inspect()}
  oncontextmenu={(event) => {
    event.preventDefault();
    sitting.study(piece.card, piece.id);
  }}
>
  <span
    class="look"
    role="img"
    aria-label={offers.length ? `${label}. ${offers.map((offer) => offer.label).join(", ")}` : label}
  >
    {@render children()}
  </span>
</button>

<style>
  .piece {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 0.375rem;
  }
  .look {
    display: block;
    height: 100%;
  }
  .piece:focus-visible {
    outline-offset: 6px;
    z-index: 5;
  }
  .piece :global(.card) {
    transition: box-shadow 160ms;
  }
  .piece.is-target :global(.card) {
    box-shadow:
      0 0 0 2px #200,
      0 0 0 4px #fff,
      0 0 1.25rem 6px #ff5a3ccc;
  }
  .piece.is-playable :global(.card) {
    box-shadow: var(--glow);
  }
  .piece.is-attacker :global(.card) {
    box-shadow:
      0 0 0 2px #200,
      0 0 0 5px var(--gold),
      0 0 1.6rem 9px #f4c964aa;
  }
  .piece.is-selected :global(.card) {
    box-shadow:
      0 0 0 2px #04211b,
      0 0 0 5px #fff,
      0 0 1.6rem 9px #5cf5d0aa;
  }
</style>
