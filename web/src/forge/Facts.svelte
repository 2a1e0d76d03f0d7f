<!-- @component All of a custom card but its text. -->
<script lang="ts">
  import { ATTRIBUTES } from "../builder/words";
  import type { Kind } from "../messages";
  import Segments from "../ui/Segments.svelte";
  import { useEditor } from "./editor.svelte";
  import Arrows from "./Arrows.svelte";

  type Group = "monster" | "spell" | "trap";
  const SORTS: Record<Group, [Kind, ...Kind[]]> = {
    monster: ["effect", "normal", "ritual", "fusion", "synchro", "xyz", "link"],
    spell: ["normal", "quick-play", "continuous", "equip", "field", "ritual"],
    trap: ["normal", "continuous", "counter"],
  };
  const ABILITIES: Kind[] = ["pendulum", "tuner", "flip", "spirit", "union", "gemini", "toon"];

  const editor = useEditor();
  const design = $derived(editor.design);
  const has = (kind: Kind) => design.kinds.includes(kind);
  const group = $derived((Object.keys(SORTS) as Group[]).find(has) ?? "monster");
  // A Fusion Monster may be an Effect Monster too, and its frame is the later word.
  const sort = $derived(SORTS[group].findLast(has) ?? SORTS[group][0]);
  const abilities = $derived(ABILITIES.filter(has));
  const capital = (word: string) => word.replace(/\b\w/g, (letter) => letter.toUpperCase());

  function choose(sort: Kind, abilities: Kind[]) {
    design.kinds = [group, sort, ...abilities.filter((kind) => sort !== "link" || kind !== "pendulum")];
  }

  const toggle = (kind: Kind) =>
    choose(sort, has(kind) ? abilities.filter((other) => other !== kind) : [...abilities, kind]);
</script>

{#snippet number(label: string, fact: "size" | "atk" | "defense" | "scale", step: number)}
  {const isStat = $derived(step > 1)}
  <label>
    {label}
    <input
      type="number"
      min="0"
      max={isStat ? undefined : 13}
      {step}
      placeholder={isStat ? "?" : "0"}
      bind:value={
        () => design[fact],
        (typed) => Object.assign(design, { [fact]: typed === null ? (fact === "size" ? 0 : null) : Math.trunc(typed) })
      }
    />
  </label>
{/snippet}

<label>
  Name
  <input maxlength={editor.overview.longest_name} placeholder="What is it called?" bind:value={design.name} />
</label>
<Segments
  label="Monster, Spell or Trap"
  options={{ monster: "Monster", spell: "Spell", trap: "Trap" }}
  value={group}
  onchange={(chosen) => chosen !== group && (design.kinds = [chosen, SORTS[chosen][0]])}
/>
<fieldset>
  <legend>Kind</legend>
  <div class="chips">
    {#each SORTS[group] as kind (kind)}
      <label class="chip">
        <input
          class="unseen"
          type="radio"
          name="sort"
          checked={kind === sort}
          onchange={() => choose(kind, abilities)}
        />
        {capital(kind)}
      </label>
    {/each}
  </div>
</fieldset>
{#if group === "monster"}
  <fieldset>
    <legend>And also</legend>
    <div class="chips">
      {#each ABILITIES.filter((kind) => sort !== "link" || kind !== "pendulum") as kind (kind)}
        <label class="chip">
          <input class="unseen" type="checkbox" checked={has(kind)} onchange={() => toggle(kind)} />{capital(kind)}
        </label>
      {/each}
    </div>
  </fieldset>
  <div class="line">
    <label>
      Attribute
      <select bind:value={design.attribute}>
        {#each ATTRIBUTES as attribute (attribute)}<option>{attribute}</option>{/each}
      </select>
    </label>
    <label>
      Type
      <select bind:value={design.monster_type}>
        {#each editor.overview.monster_types as type (type)}<option>{type}</option>{/each}
      </select>
    </label>
  </div>
  <div class="line">
    {#if sort === "link"}
      {@render number("ATK", "atk", 50)}
      <Arrows bind:chosen={design.arrows} />
    {:else}
      {@render number(sort === "xyz" ? "Rank" : "Level", "size", 1)}
      {@render number("ATK", "atk", 50)}
      {@render number("DEF", "defense", 50)}
      {#if has("pendulum")}{@render number("Scale", "scale", 1)}{/if}
    {/if}
  </div>
{/if}

<style>
  label:not(.chip) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    font-weight: 700;
  }
  input,
  select {
    font-weight: 500;
  }
  .line {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: start;
    gap: var(--space-2);
  }
  .line input {
    padding-inline: var(--space-2) 0;
  }
</style>
