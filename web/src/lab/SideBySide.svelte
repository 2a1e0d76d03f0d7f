<!-- @component Each variant's win rate, and how it differs from the first's on the same seeds. -->
<script lang="ts">
  import type { Contrast, Home, StudyStatus } from "../messages";
  import Interval from "./Interval.svelte";
  import { worded } from "./settings";
  import { colourOf, LETTERS, percent, pointRange, points, range } from "./words";

  let { home, status, shown }: { home: Home; status: StudyStatus; shown: number } = $props();

  function verdict({ win_rate: { low, high } }: Contrast): string {
    return low > 0 ? "Wins more than A" : high < 0 ? "Wins less than A" : "Too close to call";
  }
</script>

<section class="panel plot">
  <h2 class="heading">Side by side</h2>
  <ul>
    {#each status.findings as found, index (index)}
      <li>
        <a href="#/lab/{status.id}/{index}" aria-current={index === shown} style:--colour={colourOf(index)}>
          <span class="letter">{LETTERS[index]}</span>
          <b class="label">{worded(home, found.label, found.settings)}</b>
          <Interval of={found.win_rate} colour={colourOf(index)} />
          <span class="figure">{percent(found.win_rate.value)}<small class="soft">{range(found.win_rate)}</small></span>
          <span class="gap small">
            {#if found.against_first}
              {const gap = $derived(found.against_first.win_rate)}
              <b>{verdict(found.against_first)}</b>
              <span class="soft">{points(gap.value)} points ({pointRange(gap)})</span>
            {:else}
              <span class="soft">The yardstick</span>
            {/if}
          </span>
        </a>
      </li>
    {/each}
  </ul>
</section>

<style>
  a {
    display: grid;
    grid-template-columns: auto 12rem 1fr 4rem 9.5rem;
    align-items: center;
    gap: var(--space-1) var(--space-3);
    padding: 0.3rem var(--space-2);
    border: 1px solid transparent;
    border-radius: 0.6rem;
    color: inherit;
    line-height: 1.15;
    text-decoration: none;
  }
  a:hover,
  a[aria-current="true"] {
    border-color: var(--colour);
    background: #ffffff0a;
  }
  .label {
    overflow-wrap: anywhere;
  }
  .figure,
  .gap {
    display: grid;
  }
  small {
    font: 500 var(--text-xs) / 1.3 var(--font-ui);
  }
  @media (max-width: 799px) {
    a {
      grid-template-columns: auto minmax(0, 1fr) 4rem;
    }
    a > :global(.scale),
    .gap {
      order: 1;
      grid-column: 2 / -1;
    }
    .gap {
      display: block;
    }
  }
</style>
