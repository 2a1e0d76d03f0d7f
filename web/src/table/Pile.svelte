<!-- @component A Deck, GY, Extra Deck or banished pile: a stack of cards, or only its name and count where room is short. -->
<script lang="ts">
  import CardBack from "../card/CardBack.svelte";
  import Thumb from "../card/Thumb.svelte";
  import Emblem from "../ui/Emblem.svelte";
  import { useSitting } from "./context.svelte";
  import { pileSize, type PileName } from "./places";

  let { seat, name, chip = false }: { seat: number; name: PileName | "deck"; chip?: boolean } = $props();
  const { game, asking, hinting } = useSitting();

  const NAMES = { deck: "Deck", grave: "GY", extra: "Extra", banished: "Banished" };
  const cards = $derived(game.scene?.view.seats[seat]);
  const size = $derived(cards ? pileSize(cards, name) : 0);
  const top = $derived(name === "grave" ? game.card(cards?.grave.at(-1)?.card) : undefined);
  const playable = $derived(name !== "deck" && asking.forPile(seat, name).length > 0);
</script>

<button
  class={[
    "pile",
    { chip, stacked: size > 1, "is-playable": playable, "is-hinted": hinting.points(asking.forPile(seat, name)) },
  ]}
  data-pile="{seat} {name}"
  disabled={name === "deck" || size === 0}
  tabindex={playable ? 0 : -1}
  aria-label="{cards?.name}: {NAMES[name]}, {size}{playable ? '. Something here can be played' : ''}"
  onclick={() => name !== "deck" && (asking.pile = { seat, name })}
>
  {#if !chip}
    {#if top}
      <span class="top"><Thumb card={top} /></span>
    {:else if size === 0}
      <Emblem name={name === "grave" ? "tombstone" : "crossed-swords"} />
    {:else}
      <CardBack horde={seat === game.scene?.horde?.seat} />
    {/if}
  {/if}
  <span class="count">{NAMES[name]} <b>{size}</b></span>
</button>

<style>
  .pile:not(.chip) {
    position: relative;
    display: grid;
    place-items: center;
    height: min(5.1rem, 92cqh);
    aspect-ratio: 0.72;
    border: 1px solid #f4c96430;
    border-radius: 0.4rem;
    background: #04061455;
    color: #ffffff30;
    font-size: 1.8rem;
  }
  .pile > :global(.card),
  .top {
    position: absolute;
    inset: 0;
  }
  .top {
    --thumb: 100%;
    filter: saturate(0.45) brightness(0.75);
  }
  .stacked:not(.chip) {
    box-shadow:
      2px 2px 0 #0d1030,
      3px 3px 0 #8b6f38,
      5px 5px 0 #0d1030,
      6px 6px 0 #8b6f38;
  }
  .count {
    display: block;
    padding: 1px 0.45rem 2px;
    border: 1px solid #f4c96466;
    border-radius: 1rem;
    background: #0b0d1e;
    color: var(--text-soft);
    font-size: var(--text-s);
    line-height: 1.15;
    white-space: nowrap;
  }
  .count b {
    color: var(--text);
  }
  .pile:not(.chip) .count {
    position: absolute;
    bottom: -0.2rem;
    left: 50%;
    translate: -50%;
  }
  .chip {
    border-radius: 1rem;
  }
  .pile.is-playable {
    box-shadow: var(--glow);
  }
  .is-playable .count,
  .is-playable .count b {
    background: var(--playable);
    color: #04211b;
  }
  @media (max-width: 899px) {
    .chip .count {
      padding: 0.2rem 0.4rem;
      font-size: 0.75rem;
    }
  }
</style>
