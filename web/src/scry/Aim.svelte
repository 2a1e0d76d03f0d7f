<!-- @component Lies over a plate while its player can be named, or attacked directly. -->
<script lang="ts">
  import { useSitting } from "../table/context.svelte";

  let { seat }: { seat: number } = $props();
  const { game, asking, hinting } = useSitting();
  const offer = $derived(asking.forSeat(seat));
  const attack = $derived(offer?.label.startsWith("Attack"));
</script>

{#if offer}
  <button
    class={["aim is-playable", { "is-hinted": hinting.points(offer) }]}
    data-verb="player"
    aria-label={attack ? `Attack directly: ${game.name(seat)}` : `Choose ${game.name(seat)}`}
    aria-pressed={asking.several ? asking.picked.includes(offer.index) : undefined}
    onclick={() => asking.take(offer)}
  >
    <span class="pill">{attack ? "Attack directly" : "Choose"}</span>
  </button>
{/if}

<style>
  .aim {
    position: absolute;
    inset: 2px;
    z-index: 3;
    width: calc(100% - 4px);
    border-radius: inherit;
    background: #5cf5d01a;
    box-shadow: var(--glow);
  }
  .aim:hover,
  [aria-pressed="true"] {
    background: #5cf5d044;
  }
  .pill {
    position: absolute;
    bottom: -0.2rem;
    left: 50%;
    translate: -50%;
    background: var(--playable);
    font-size: 0.75rem;
  }
</style>
