<!-- @component The Swarm card or the Storm card, with what it means. -->
<script lang="ts">
  import Card from "../card/Card.svelte";
  import { signed, sizeWord } from "../card/facts";
  import Thumb from "../card/Thumb.svelte";
  import type { HordeView } from "../messages";
  import { useSitting } from "../table/context.svelte";
  import Tappable from "../table/Tappable.svelte";
  import Emblem from "../ui/Emblem.svelte";
  import { narrow } from "../ui/layout";

  let {
    horde,
    kind,
    brief = narrow.current,
  }: { horde: HordeView; kind: "swarm" | "storm"; brief?: boolean } = $props();
  const { game } = useSitting();

  const piece = $derived(horde[kind]);
  const card = $derived(game.card(piece?.card));
  const name = $derived(kind === "swarm" ? "Swarm" : "Storm");
  const meaning = $derived.by(() => {
    if (!card) return "None yet";
    if (kind === "swarm") return `${sizeWord(card)} ${card.size}`;
    if (!horde.storm_applies) return "No boost";
    return brief
      ? `${card.attribute} ${signed(card.atk ?? 0)}/${signed(card.defense ?? 0)}`
      : `Boosts ${card.attribute}`;
  });
</script>

<div class={["omen", kind, { absent: !card, brief }]}>
  <h3>{name}</h3>
  <div class="slot">
    {#if piece && card}
      {#key piece.id}
        <Tappable {piece} label="{name} card: {card.name}. {meaning}">
          {#if brief}<Thumb {card} />{:else}<Card {card} />{/if}
        </Tappable>
      {/key}
    {:else}
      <Emblem name={kind === "swarm" ? "minions" : "lightning-storm"} />
    {/if}
  </div>
  <p>{meaning}</p>
</div>

<style>
  .omen {
    display: grid;
    grid-template-rows: auto minmax(0, 6rem) auto;
    place-content: center;
    justify-items: center;
    gap: 1px;
    height: 100%;
  }
  h3 {
    color: #ffc2b8;
    font: 700 var(--text-s) / 1.1 var(--font-display);
  }
  .storm h3 {
    color: #dcc2ff;
  }
  p {
    font-size: 0.75rem;
    line-height: 1.15;
    white-space: nowrap;
  }
  .slot {
    width: min(4.5rem, 100cqw);
    --thumb: 100%;
  }
  .absent .slot {
    display: grid;
    place-content: center;
    width: 3.8rem;
    border: 1px solid #f4c96430;
    border-radius: 0.4rem;
    color: #f4c96438;
    font-size: 1.7rem;
  }
  .absent :is(h3, p) {
    color: var(--text-soft);
  }
  .brief {
    grid-template: 1fr 1fr / auto 1fr;
    justify-items: start;
    gap: 0 0.35rem;
    width: 100%;
    padding: 3px;
    border: 1px solid #f4c96438;
    border-radius: 0.55rem;
    background: #0b091499;
  }
  .brief .slot {
    grid-area: 1 / 1 / 3;
    width: auto;
    height: 100%;
    aspect-ratio: 1;
    font-size: 1.3rem;
  }
  .brief h3 {
    align-self: end;
  }
  .brief p {
    font-family: var(--font-card);
    font-weight: 600;
  }
</style>
