<script lang="ts" module>
  import type { CardFilter } from "../messages";

  export const noFilter = (): CardFilter => ({
    words: "",
    kinds: [],
    attributes: [],
    monster_type: null,
    least_level: null,
    most_level: null,
    least_atk: null,
    most_atk: null,
    least_defense: null,
    most_defense: null,
    automatic: false,
    good_fits: false,
    own: false,
    order: "name",
  });
</script>

<script lang="ts">
  import type { Kind } from "../messages";
  import Icon from "../ui/Icon.svelte";
  import AttributeChips from "./AttributeChips.svelte";
  import { useEditor } from "./editor.svelte";
  import Source from "./Source.svelte";

  let { filter = $bindable() }: { filter: CardFilter } = $props();
  const editor = useEditor();
  let open = $state(false);

  const KINDS = {
    "": "Any kind",
    monster: "Monsters",
    "monster normal": "Normal Monsters",
    effect: "Effect Monsters",
    flip: "Flip",
    tuner: "Tuners",
    "monster ritual": "Ritual",
    fusion: "Fusion",
    synchro: "Synchro",
    xyz: "Xyz",
    pendulum: "Pendulum",
    link: "Link",
    spell: "Spells",
    trap: "Traps",
  };
  const STATS = [
    ["level", "Level", 1],
    ["atk", "ATK", 50],
    ["defense", "DEF", 50],
  ] as const;

  const inUse = $derived.by(() => {
    const { attributes, monster_type, automatic, good_fits, own } = filter;
    const stats = STATS.map(([stat]) => (filter[`least_${stat}`] ?? filter[`most_${stat}`]) !== null);
    return [attributes.length, monster_type, automatic, good_fits, own, editor.collection, ...stats].filter(Boolean)
      .length;
  });

  function clear() {
    [filter, editor.collection] = [noFilter(), null];
  }
</script>

<div class="line">
  <input type="search" aria-label="Search the cards" placeholder="Name or effect" bind:value={filter.words} />
  <select
    aria-label="Kind"
    bind:value={() => filter.kinds.join(" "), (kinds) => (filter.kinds = kinds ? (kinds.split(" ") as Kind[]) : [])}
  >
    {#each Object.entries(KINDS) as [kinds, label] (kinds)}<option value={kinds}>{label}</option>{/each}
  </select>
  <button class="button quiet" aria-expanded={open} onclick={() => (open = !open)}>
    Filters{#if inUse}<span class="pill">{inUse}</span>{:else}<Icon name={open ? "up" : "down"} />{/if}
  </button>
</div>
{#if open}
  <div class="more">
    <AttributeChips bind:chosen={filter.attributes} />
    <div class="stats">
      {#each STATS as [stat, name, step] (stat)}
        <div class="line range">
          <b class="small">{name}</b>
          {#each ["least", "most"] as const as end (end)}
            <input
              type="number"
              min="0"
              {step}
              aria-label="{name} at {end}"
              placeholder={end === "least" ? "from" : "to"}
              bind:value={
                () => filter[`${end}_${stat}`],
                (typed) => (filter[`${end}_${stat}`] = typed === null ? null : Math.trunc(typed))
              }
            />
          {/each}
        </div>
      {/each}
    </div>
    <div class="line">
      <select aria-label="Type" bind:value={filter.monster_type}>
        <option value={null}>Any Type</option>
        {#each editor.overview.monster_types as type (type)}<option>{type}</option>{/each}
      </select>
      <select aria-label="Order" bind:value={filter.order}>
        <option value="name">By name</option>
        <option value="atk">Highest ATK first</option>
        <option value="defense">Highest DEF first</option>
        <option value="level">Highest Level first</option>
      </select>
    </div>
    <Source />
    <div class="chips">
      <label class="chip"><input class="unseen" type="checkbox" bind:checked={filter.automatic} />Automatic only</label>
      <label class="chip"><input class="unseen" type="checkbox" bind:checked={filter.own} />From the Forge</label>
      {#if editor.use === "horde"}
        <label class="chip"><input class="unseen" type="checkbox" bind:checked={filter.good_fits} />No poor fits</label>
      {/if}
      <button class="link small" onclick={clear}>Clear all</button>
    </div>
  </div>
{/if}

<style>
  .line {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  .line > :is(input, select) {
    flex: 1;
    width: 0;
    padding-inline: var(--space-2);
  }
  .line > [type="search"] {
    flex: 1.4;
  }
  .quiet {
    padding-inline: var(--space-3);
  }
  .more {
    display: grid;
    gap: var(--space-2);
    margin-top: var(--space-2);
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: #0b0d1e88;
  }
  .stats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(11.5rem, 1fr));
    gap: var(--space-2) var(--space-3);
  }
  .range b {
    width: 2.1rem;
  }
  .link {
    margin-left: auto;
  }
</style>
