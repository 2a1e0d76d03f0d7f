<!-- @component The chain as a stack: the top link resolves first. -->
<script lang="ts">
  import Thumb from "../card/Thumb.svelte";
  import { seatLook } from "../scry/seats";
  import { scrollsByKeyboard } from "../ui/scrolling";
  import { useSitting } from "./context.svelte";

  let { brief = false }: { brief?: boolean } = $props();
  const sitting = useSitting();
  const { game } = sitting;
  const view = $derived(game.scene?.view);
</script>

{#if view?.chain.length}
  <section class={["chain", "panel", { brief }]} aria-label="Chain">
    {#if !brief}<h2 class="heading">Chain · top goes first</h2>{/if}
    <ol {@attach scrollsByKeyboard}>
      {#each view.chain.toReversed() as link, index (view.chain.length - index)}
        <li style:--seat={seatLook(link.seat, game.scene?.horde?.seat).colour}>
          <button tabindex="-1" onclick={() => sitting.study(link.card, link.piece)}>
            <span class="medal">{view.chain.length - index}</span>
            {#if !brief}<Thumb card={game.card(link.card)} />{/if}
            <span class="says">
              <b>
                {link.seat === game.viewer && !game.several ? "" : `${game.name(link.seat)} · `}{game.card(link.card)
                  ?.name}
              </b>
              {#if link.negated}<span class="pill">Negated</span>{:else}{link.text}{/if}
            </span>
          </button>
        </li>
      {/each}
    </ol>
  </section>
{/if}

<style>
  .chain {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: var(--space-2);
    max-height: 55%;
    padding: var(--space-3);
  }
  ol {
    display: grid;
    gap: var(--space-1);
    overflow-y: auto;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    width: 100%;
    padding: 0.35rem;
    border: 1px solid var(--seat);
    border-radius: 0.5rem;
    background: color-mix(in srgb, var(--seat) 8%, #0000);
    font-size: var(--text-s);
    line-height: 1.15;
    text-align: left;
  }
  .says {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }
  .chain:not(.brief) b {
    display: block;
  }
  .brief {
    min-height: 2.8rem;
    max-height: 5.5rem;
    padding: 0.2rem 0.4rem;
    justify-content: center;
    border-color: var(--gold);
  }
  .brief button {
    padding: 2px;
    border: 0;
    background: none;
  }
  .brief b::after {
    content: ":";
  }
  .brief .medal {
    width: 1.15rem;
    height: 1.15rem;
    font-size: var(--text-s);
  }
  .brief .says {
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
