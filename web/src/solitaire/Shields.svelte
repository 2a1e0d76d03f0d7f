<script lang="ts">
  import type { ShieldView } from "../messages";
  import { useSitting } from "../table/context.svelte";
  import Tappable from "../table/Tappable.svelte";
  import Shield from "./Shield.svelte";

  let { shields }: { shields: ShieldView[] } = $props();
  const { game, asking } = useSitting();
  const roomy = $derived(shields.length <= 6);
</script>

<div
  class="shields"
  role="group"
  aria-label="Shields"
  style:--count={Math.max(shields.length, 5)}
  style:--plate={roomy ? null : "112%"}
>
  {#each shields as { state, piece }, index (index)}
    {const card = $derived(game.card(piece?.card))}
    <div class="post" data-shield={state}>
      {#if piece}
        <Tappable
          {piece}
          label="Shield {index + 1}: {card
            ? `${card.name}, ${card.atk ?? 0} ATK, ${card.defense ?? 0} DEF`
            : 'face-down'}"
        >
          <Shield {card} />
          {#if asking.forPiece(piece.id).length}<span class="pill aim">Attack</span>
          {:else if state === "held" && roomy && game.scene?.view.attack?.target !== piece.id}<span class="pill held">
              Held
            </span>{/if}
        </Tappable>
      {:else}
        <Shield broken />
        <span class={["pill gone", { unseen: !roomy }]}>Broken</span>
      {/if}
    </div>
  {:else}
    <p class="soft">No Shields: one direct attack wins</p>
  {/each}
</div>

<style>
  .shields {
    container-type: size;
    display: flex;
    align-items: center;
    justify-content: space-around;
    width: 100%;
    height: 100%;
  }
  .post {
    position: relative;
    height: min(100cqh, 108cqw / var(--count));
    aspect-ratio: 5 / 6;
  }
  .post :global(.is-playable .shield) {
    filter: drop-shadow(0 0 2px var(--playable)) drop-shadow(0 0 2px var(--playable))
      drop-shadow(0 0 8px var(--playable));
  }
  .post :global(.is-target .shield) {
    filter: drop-shadow(0 0 2px #fff) drop-shadow(0 0 8px #ff5a3c);
  }
  .pill {
    position: absolute;
    top: -0.2rem;
    left: 50%;
    translate: -50%;
  }
  .aim {
    background: var(--playable);
  }
  .held {
    background: #d6f5ff;
  }
  .gone {
    top: 38%;
    background: #12101c;
    color: var(--text-soft);
  }
</style>
