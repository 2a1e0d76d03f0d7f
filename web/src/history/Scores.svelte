<!-- @component Wins and losses: in all, by deck and by Horde. -->
<script lang="ts">
  import type { History, WinsAndLosses } from "../messages";

  let { history }: { history: History } = $props();

  const sum = (what: "wins" | "losses") => history.by_deck.reduce((total, tally) => total + tally[what], 0);
  const all = $derived({ name: "", wins: sum("wins"), losses: sum("losses") });
  const share = ({ wins, losses }: WinsAndLosses) => `${Math.round((100 * wins) / (wins + losses))}%`;
</script>

{#snippet tallies(heading: string, rows: WinsAndLosses[])}
  {#if rows.length}
    <h3 class="heading">{heading}</h3>
    <ul aria-label={heading}>
      {#each rows as row (row.name)}
        <li>
          <b>{row.name}</b>
          <span class="soft small">{row.wins} won · {row.losses} lost</span>
          <span class="bar" style:--won={share(row)}></span>
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

<div class="stack">
  <div class="totals">
    <p><b class="wins">{all.wins}</b> won</p>
    <p><b class="losses">{all.losses}</b> lost</p>
    <p><b>{share(all)}</b> win rate</p>
  </div>
  {@render tallies("With each deck", history.by_deck)}
  {@render tallies("Against each Horde", history.by_horde)}
</div>

<style>
  .totals {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-2);
    margin-block: var(--space-3) var(--space-2);
    text-align: center;
  }
  .totals p {
    padding: var(--space-2) 0;
    border-radius: 0.6rem;
    background: #ffffff0f;
    color: var(--text-soft);
    font-size: var(--text-s);
  }
  .totals b {
    display: block;
    color: var(--text);
    font: 700 2.1rem / 1.1 var(--font-card);
  }
  .totals .wins {
    color: var(--gold);
  }
  .totals .losses {
    color: var(--horde);
  }
  ul {
    display: grid;
    gap: var(--space-3);
    margin-bottom: var(--space-2);
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    gap: var(--space-1) var(--space-2);
    overflow-wrap: anywhere;
  }
  .bar {
    grid-column: 1 / -1;
    height: 0.45rem;
    border-radius: 1rem;
    background: linear-gradient(90deg, var(--gold) var(--won), #8a3a3c 0);
  }
</style>
