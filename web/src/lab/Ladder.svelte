<!-- @component What the lab shows before a study: the levels and Hordes that have been measured. -->
<script lang="ts">
  import Thumb from "../card/Thumb.svelte";
  import type { Home, Rating } from "../messages";
  import Banner from "./Banner.svelte";
  import Interval from "./Interval.svelte";
  import { rateWith, ratings } from "./ratings.svelte";
  import { botName, percent, range } from "./words";

  let { home, deck = "" }: { home: Home; deck?: string } = $props();
  const all = $derived(ratings.all);
  const measured = $derived(all?.levels[0]?.by_deck[deck] && home.decks.find(({ id }) => id === deck)?.name);
</script>

{#snippet rungs(title: string, rated: Rating[])}
  <h2 class="heading">{title}</h2>
  <ul>
    {#each rated as rating (rating.id)}
      {const rate = $derived(rateWith(rating, deck))}
      <li>
        <Thumb card={home.hordes.find(({ id }) => id === rating.horde)?.faces[1]} />
        <b class="clipped">{rating.name}</b>
        <Interval of={rate} />
        <span class="figure">{percent(rate.value)}</span>
        <span class="soft small">{range(rate)}</span>
      </li>
    {/each}
  </ul>
{/snippet}

<Banner rate={{ value: 0.45, low: 0.4, high: 0.5 }} bubbling>
  <h1 class="title">The Lab</h1>
  <p class="pitch">A bot plays your matchup hundreds of times, and tells you how hard it really is.</p>
  <p class="soft">Want a Horde made to measure? <a href="#/builder/horde/new">Tune one in the builder.</a></p>
</Banner>
{#if all}
  <section class="panel plot">
    {@render rungs("The levels", all.levels)}
    {@render rungs("The Hordes", all.hordes)}
    <p class="soft small">
      The {botName(all.bot).toLowerCase()}’s wins in {all.games} games with {measured || "each built-in deck"}, and
      their 95% intervals.
    </p>
  </section>
{/if}

<style>
  .pitch {
    font-size: var(--text-l);
  }
  li {
    --thumb: 1.5rem;
    display: grid;
    grid-template-columns: auto 8.5rem 1fr 2.4rem 5rem;
    align-items: center;
    gap: var(--space-3);
    padding-block: 2px;
  }
  @media (max-width: 599px) {
    .pitch {
      font-size: var(--text-m);
    }
    li {
      grid-template-columns: auto 7.3rem 1fr 2.4rem;
      gap: var(--space-2);
    }
    li > .small {
      display: none;
    }
  }
</style>
