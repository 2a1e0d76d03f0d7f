<script lang="ts">
  import type { CardInfo, Cue, NamedCard } from "../messages";
  import Icon from "../ui/Icon.svelte";
  import { usePaper } from "./context.svelte";
  import { takeFocus } from "./focus";
  import { wholeNumber } from "./numbers";

  let { cue, verb, oncard }: { cue?: Cue; verb: string; oncard: (card: NamedCard) => void } = $props();
  const { companion } = usePaper();

  const ATTRIBUTES = ["DARK", "LIGHT", "EARTH", "WATER", "FIRE", "WIND", "DIVINE"] as const;
  const isSummoned = $derived(cue?.occasion === "to open" || cue?.occasion === "to swarm");
  // The player's Attributes matter only where a Storm reaches them too.
  const needsAttribute = $derived(
    isSummoned || !!cue?.attribute || (!cue && companion.standing?.setup.settings.storm === "everyone"),
  );
  const typed = $state({ level: "", atk: "", defense: "" });
  let attribute = $derived<CardInfo["attribute"]>(cue?.attribute ?? null);
  let flip = $state(false);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const [atk, defense] = [wholeNumber(typed.atk), wholeNumber(typed.defense || "0")];
    const level = isSummoned ? wholeNumber(typed.level) : 0;
    if (level === null) companion.problem = "Type its Level, Rank or Link Rating, as a whole number.";
    else if (atk === null || defense === null) companion.problem = "Type ATK and DEF as whole numbers. A ? is 0.";
    else oncard({ type: "monster", atk, defense, level, attribute, flip });
  }
</script>

<form class="stack" onsubmit={submit}>
  {#if needsAttribute}
    <div class="attributes" role="radiogroup" aria-label="Attribute">
      {#each ATTRIBUTES as each (each)}
        <label data-attribute={each.toLowerCase()}>
          <input class="unseen" type="radio" name="attribute" value={each} bind:group={attribute} />
          <Icon name={each} />{each}
        </label>
      {/each}
    </div>
  {/if}
  <div class="mat-buttons">
    {#if isSummoned}
      <label class="mat-field">Level<input inputmode="numeric" bind:value={typed.level} {@attach takeFocus} /></label>
    {/if}
    <label class="mat-field">
      ATK<input inputmode="numeric" bind:value={typed.atk} {@attach !isSummoned && takeFocus} />
    </label>
    <label class="mat-field">DEF<input inputmode="numeric" placeholder="0" bind:value={typed.defense} /></label>
  </div>
  {#if isSummoned}<label class="row flip"><input type="checkbox" bind:checked={flip} />It has a flip effect</label>{/if}
  <div class="mat-buttons">
    {#if cue && !cue.nameless}
      <button type="button" class="button" onclick={() => oncard({ type: "spell" })}>A Spell or Trap</button>
    {/if}
    <button class={["button", { gold: !cue?.nameless }]}>{verb}</button>
  </div>
</form>

<style>
  .attributes {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: var(--space-1);
  }
  .attributes label {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 2px;
    min-height: 3.1rem;
    border-radius: 0.5rem;
    background: linear-gradient(color-mix(in srgb, var(--sky) 60%, var(--depth)), var(--depth));
    color: var(--shine);
    font: 700 0.75rem var(--font-card);
    cursor: pointer;
  }
  .attributes label :global(svg) {
    font-size: 1.2rem;
  }
  .attributes label:has(:checked) {
    background: var(--shine);
    box-shadow: 0 0 0 2px #fff;
    color: var(--ink);
  }
  .flip input {
    width: 1.3rem;
    height: 1.3rem;
  }
</style>
