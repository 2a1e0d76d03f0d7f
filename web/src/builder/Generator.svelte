<!-- @component The dials that make a Horde. -->
<script lang="ts">
  import { count } from "../card/facts";
  import Tuner from "../lab/Tuner.svelte";
  import type { TunedHorde } from "../messages";
  import Emblem from "../ui/Emblem.svelte";
  import AttributeChips from "./AttributeChips.svelte";
  import { useEditor } from "./editor.svelte";
  import Dial from "./Dial.svelte";
  import Source from "./Source.svelte";

  const editor = useEditor();
  const dials = editor.dials;
  let made = $state.raw<unknown>(null);
  let tuning = $state(false);
  let verdict = $state("");

  async function generate() {
    dials.seed = Math.random().toString(36).slice(2);
    if (await editor.generate()) [made, verdict] = [editor.sheet.lines, ""];
  }

  async function take(horde: TunedHorde, deck: string) {
    tuning = false;
    if (!(await editor.import("", new Blob([horde.file]), false))) return;
    [made, verdict, dials.strength] = [editor.sheet.lines, horde.verdict, Math.round(horde.strength / 100) * 100];
    [editor.against, editor.notes] = [deck, [...editor.notes, ...horde.notes]];
  }
</script>

<div class="generator">
  <fieldset>
    <legend>Attributes</legend>
    <AttributeChips bind:chosen={dials.attributes} />
    <p class="soft small">
      {dials.attributes.length ? "" : "None chosen, so all of them. "}Fewer Attributes make bigger Sieges and Storms.
    </p>
  </fieldset>
  <div class="dials">
    <Dial label="Size" hint="Under 100 cards, it soon runs out." min={20} max={400} step={10} bind:value={dials.size} />
    <Dial
      label="Strength"
      hint="A typical monster’s ATK or DEF."
      min={300}
      max={3000}
      step={100}
      bind:value={dials.strength}
    />
    <Dial
      label="Lowest Level"
      hint="Ranks and Link Ratings count as Levels."
      min={1}
      max={12}
      bind:value={dials.lowest_level}
      oninput={() => (dials.highest_level = Math.max(dials.highest_level, dials.lowest_level))}
    />
    <Dial
      label="Highest Level"
      hint="Higher Levels make bigger Swarms and Sieges."
      min={1}
      max={12}
      bind:value={dials.highest_level}
      oninput={() => (dials.lowest_level = Math.min(dials.highest_level, dials.lowest_level))}
    />
    <Dial
      label="Effect Monsters"
      hint="Only those that need no judgement."
      min={0}
      max={100}
      step={5}
      unit="%"
      bind:value={dials.effects}
      oninput={() => (dials.spells = Math.min(dials.spells, 100 - dials.effects))}
    />
    <Dial
      label="Spells and Traps"
      hint="They go off as they are turned up."
      min={0}
      max={50}
      step={5}
      unit="%"
      bind:value={dials.spells}
      oninput={() => (dials.effects = Math.min(dials.effects, 100 - dials.spells))}
    />
  </div>
  <fieldset>
    <legend>Take cards from</legend>
    <Source />
    <p class="soft small">A collection is a CSV or any list. The Horde gets no more copies than you own.</p>
  </fieldset>
  <footer>
    <button
      class={["button", { gold: !editor.size }]}
      data-repeats
      aria-disabled={editor.busy}
      onclick={() => editor.busy || generate()}
    >
      <Emblem name="minions" />{editor.busy ? "Gathering…" : made ? "Generate another" : "Generate a Horde"}
    </button>
    <button class="button" onclick={() => (tuning = true)}>Tune to a win rate</button>
    <p class="soft small" role="status">
      {#if made === editor.sheet.lines}
        {verdict || `${count(editor.size, "card")} gathered. Change any of them, or play it as it is.`}
      {:else if editor.size}
        This replaces the cards in the list. Undo brings them back.
      {/if}
    </p>
  </footer>
</div>

{#if tuning}
  <Tuner
    decks={editor.foes}
    first={editor.against}
    kept={{ dials, collection: editor.collection, settings: editor.sheet.settings, lines: editor.sheet.lines }}
    ontuned={take}
    onclose={() => (tuning = false)}
  />
{/if}

<style>
  .generator {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: var(--space-4);
    min-height: 100%;
    padding-inline: var(--space-1);
  }
  fieldset p {
    margin-top: 0.35rem;
  }
  .dials {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-4) clamp(1rem, 3vw, 2rem);
  }
  footer {
    position: sticky;
    bottom: calc(-1 * var(--space-3));
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin: 0 calc(-1 * var(--space-4)) calc(-1 * var(--space-3));
    padding: var(--space-3) var(--space-4) var(--space-2);
    border-top: 1px solid var(--line);
    background: #11142a;
    text-align: center;
  }
  footer button {
    flex: 1 1 auto;
    min-height: 3.1rem;
    font: 700 var(--text-l) var(--font-display);
  }
  footer p {
    flex: 1 0 100%;
    min-height: 1.3em;
  }
</style>
