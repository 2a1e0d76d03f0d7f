<!-- @component What to expect of a Swarm, a Siege and a Storm. -->
<script lang="ts">
  import Emblem from "../ui/Emblem.svelte";
  import type { ExpectedSizes } from "../messages";

  let { sizes }: { sizes: ExpectedSizes } = $props();
  const tenths = (amount: number) => amount.toFixed(1);
  const percent = (chance: number) => `${Math.round(chance * 100)}%`;
  const boost = (amount: number) => `+${Math.round(amount / 10) * 10}`;

  const rows = $derived([
    {
      emblem: "minions" as const,
      name: "Swarm",
      figure: sizes.swarm_cards ? `${tenths(sizes.swarm_monsters)} monsters` : "Never",
      words: sizes.swarm_cards ? `On an empty field, from ${tenths(sizes.swarm_cards)} cards` : "It only Sieges",
    },
    {
      emblem: "siege-tower" as const,
      name: "Siege",
      figure: `${boost(sizes.siege_atk)} ATK`,
      words: `Takes ${tenths(sizes.siege_taken)} cards and keeps ${tenths(sizes.siege_attached)}; ${boost(sizes.siege_defense)} DEF`,
    },
    {
      emblem: "lightning-storm" as const,
      name: "Storm",
      figure: `${boost(sizes.storm_atk)} ATK`,
      words: `For ${tenths(sizes.storm_monsters)} of 5 monsters; ${percent(sizes.storm_chance)} of Swarms overflow`,
    },
  ]);
</script>

<h3 class="heading">On average</h3>
<ul aria-label="Expected sizes">
  {#each rows as { emblem, name, figure, words } (name)}
    <li><Emblem name={emblem} /><b>{name}</b><b class="figure">{figure}</b><span class="soft small">{words}</span></li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.3rem;
  }
  li {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 0 0.6rem;
    padding: 0.3rem 0.6rem;
    border-radius: 0.5rem;
    background: linear-gradient(90deg, #8a1f2f66, #ffffff0a 70%);
    line-height: 1.15;
  }
  li :global(i) {
    grid-row: span 2;
    color: var(--horde);
    font-size: 1.9rem;
  }
  .figure {
    color: var(--gold);
    font: 700 1.1rem / 1.1 var(--font-card);
  }
  span {
    grid-column: span 2;
  }
</style>
