<!-- @component Which cards mattered: the win rate when one came early, less the rate when it did not. -->
<script lang="ts">
  import Thumb from "../card/Thumb.svelte";
  import type { CardInfluence, CardInfo, Findings } from "../messages";
  import Icon from "../ui/Icon.svelte";
  import Interval from "./Interval.svelte";
  import { pointRange, points } from "./words";

  const FEW = 6;
  let { found, cards }: { found: Findings; cards: CardInfo[] } = $props();
  let everyCard = $state(false);
  const byName = $derived(new Map(cards.map((card) => [card.name, card])));
  const clear = $derived(found.cards.filter((card) => card.clear).length);

  const oneSided = $derived(found.cards.length > 0 && found.cards.every(({ change }) => change.value === 0));

  /** How far its interval keeps from 0. A big change with a wide interval says less than a small sure one. */
  const sureness = ({ change }: CardInfluence) => Math.max(change.low, -change.high);

  function side(ofHorde: boolean): CardInfluence[] {
    const all = found.cards.filter((card) => (card.seat === found.decks.length) === ofHorde);
    const surest = [...all].sort((one, other) => +other.clear - +one.clear || sureness(other) - sureness(one));
    return everyCard ? all : all.filter((card) => surest.indexOf(card) < FEW);
  }
  const sides = $derived([side(false), side(true)] as const);
  const reach = $derived(Math.max(...sides.flat().map(({ change }) => Math.max(-change.low, change.high)), 0.05));
</script>

{#snippet list(title: string, rows: CardInfluence[])}
  <div>
    <h3 class="small">{title}</h3>
    <ul>
      {#each rows as card (`${card.seat}/${card.name}`)}
        {const colour = $derived(!card.clear ? "#8d97d0" : card.change.value > 0 ? "var(--boost)" : "var(--horde)")}
        <li class={{ soft: !card.clear }}>
          <Thumb card={byName.get(card.name)} />
          <span class="clipped" title="{card.name}, in {found.decks[card.seat] ?? found.horde}">
            {#if card.clear}<Icon name="star" /><span class="unseen">Stands out:</span>{/if}
            {card.name}
          </span>
          <Interval of={card.change} {reach} {colour} />
          <span class="figure" title="{pointRange(card.change)} points. It came early in {card.early} games.">
            {points(card.change.value)}<span class="unseen"> points, from {pointRange(card.change)}</span>
          </span>
        </li>
      {:else}
        <li class="soft none">Too few games to tell.</li>
      {/each}
    </ul>
  </div>
{/snippet}

<section class="panel plot">
  <h2 class="heading">Cards that mattered</h2>
  {#if oneSided}
    <p class="soft">No card changed the result. Try a Horde that is a closer match.</p>
  {:else}
    <div class="sides">
      {@render list("Yours, when among a deck’s first 10", sides[0])}
      {@render list("The Horde’s, when among its first 20", sides[1])}
    </div>
    <p class="soft small">
      Points of win rate gained or lost when the card came early, with 95% intervals.
      {#if clear}
        Those with a star stand out; the rest may be luck.
      {:else}
        <b>None stands out from luck:</b> more games may show one.
      {/if}
      <button class="link" onclick={() => (everyCard = !everyCard)}>
        {everyCard ? "Show fewer" : "Show every card"}
      </button>
    </p>
  {/if}
</section>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-3) 2rem;
  }
  h3 {
    margin-bottom: var(--space-1);
  }
  li {
    --thumb: 1.6rem;
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1.3fr) 1fr 1.8rem;
    align-items: center;
    gap: var(--space-2);
    padding-block: 2px;
  }
  .none {
    display: block;
  }
  .clipped :global(svg) {
    color: var(--gold);
    font-size: 0.8em;
  }
</style>
