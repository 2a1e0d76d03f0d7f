<!-- @component How long the games took: those won above the line, and those lost below it. -->
<script lang="ts">
  import type { Findings } from "../messages";

  const MOST_BARS = 18;
  let { found }: { found: Findings } = $props();
  const { least = 0, median = 0, most = 0 } = $derived(found.turns);
  const bars = $derived.by(() => {
    // A side wins only in its own turns, so a bar spans whole rounds.
    const round = found.decks.length + 1;
    const step = round * Math.ceil((most - least + 1) / round / MOST_BARS);
    const within = (ended: Record<number, number>, first: number) =>
      Array.from({ length: step }, (_, later) => ended[first + later] ?? 0).reduce((sum, games) => sum + games);
    return Array.from({ length: Math.floor((most - least) / step) + 1 }, (_, index) => {
      const first = least + index * step;
      return { first, last: first + step - 1, won: within(found.won_in, first), lost: within(found.lost_in, first) };
    });
  });
  const tallest = $derived({
    won: Math.max(...bars.map((bar) => bar.won), 1),
    lost: Math.max(...bars.map((bar) => bar.lost), 1),
  });
</script>

<section class="panel plot">
  <h2 class="heading">How long it took</h2>
  {#if found.wins + found.losses}
    <p class="small key">
      <span>Half were over by <b>turn {median}</b>, counting the Horde’s.</span>
      <span><i class="won"></i> Won <i class="lost"></i> Lost</span>
    </p>
    <ol>
      {#each bars as { first, last, won, lost }, index (first)}
        {const words = $derived(`Turns ${first} to ${last}: ${won} won, ${lost} lost`)}
        <li title={words} style:grid-template-rows="{tallest.won}fr 1.1rem {tallest.lost}fr">
          <span class="won" style:height="{(won / tallest.won) * 100}%"></span>
          <span class="soft" aria-hidden="true">{bars.length < 12 || index % 2 === 0 ? first : ""}</span>
          <span class="lost" style:height="{(lost / tallest.lost) * 100}%"></span>
          <span class="unseen">{words}</span>
        </li>
      {/each}
    </ol>
  {:else}
    <p class="soft">No game has come to an end.</p>
  {/if}
</section>

<style>
  .key {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
  }
  i {
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-left: 0.4em;
    border-radius: 2px;
  }
  ol {
    display: flex;
    flex: 1 0 9rem;
    justify-content: center;
    gap: 3px;
  }
  li {
    position: relative;
    display: grid;
    flex: 1;
    min-width: 0;
    max-width: 3rem;
    font-size: var(--text-xs);
    line-height: 1.1rem;
    text-align: center;
  }
  li .won {
    align-self: end;
    border-radius: 3px 3px 0 0;
  }
  li .lost {
    border-radius: 0 0 3px 3px;
  }
</style>
