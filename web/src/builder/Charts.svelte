<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import type { Charts } from "../messages";
  import { ATTRIBUTES } from "./words";

  let { charts }: { charts: Charts } = $props();
  const mostAlike = $derived(Math.max(1, ...Object.values(charts.attributes)));
  const mostOfALevel = $derived(Math.max(1, ...charts.levels));
</script>

<h3 class="heading">Attributes</h3>
<ul aria-label="Monsters by Attribute">
  {#each ATTRIBUTES as attribute (attribute)}
    {const amount = $derived(charts.attributes[attribute] ?? 0)}
    <li class={{ none: !amount }} data-attribute={attribute.toLowerCase()} aria-label="{attribute}: {amount}">
      <b>{amount}</b><span class="bar" style:--share={amount / mostAlike}></span>
      <span class="label"><Icon name={attribute} />{attribute}</span>
    </li>
  {/each}
</ul>
<h3 class="heading">Levels</h3>
<ul aria-label="Monsters by Level">
  {#each charts.levels as amount, index (index)}
    <li class={{ none: !amount }} aria-label="Level {index + 1}: {amount}">
      <b>{amount}</b><span class="bar" style:--share={amount / mostOfALevel}></span>
      <span class="label">{index + 1}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    align-items: end;
    gap: 3px;
  }
  li {
    display: grid;
    flex: 1;
    min-width: 0;
    font: 600 var(--text-s) / 1.25 var(--font-card);
    text-align: center;
  }
  .bar {
    height: calc(2px + var(--share) * 2.6rem);
    border-radius: 3px 3px 0 0;
    background: linear-gradient(var(--shine, #ffe9a8) -30%, var(--sky, #d99c2c) 70%);
    transition: height 200ms;
  }
  .label {
    padding-top: 2px;
    color: var(--text-soft);
    white-space: nowrap;
  }
  [data-attribute] .label {
    display: grid;
    justify-items: center;
    padding-top: 4px;
    font-size: var(--text-xs);
  }
  .none b {
    visibility: hidden;
  }
  .none .bar {
    background: var(--line);
  }
</style>
