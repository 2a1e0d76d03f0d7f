<!-- @component How the list looks, and how it will play. -->
<script lang="ts">
  import { count } from "../card/facts";
  import { useEditor } from "./editor.svelte";
  import Charts from "./Charts.svelte";
  import Sizes from "./Sizes.svelte";

  const editor = useEditor();
  const VERDICTS = { useless: "Useless", unfair: "Unfair", fair: "Fair", battle: "Battle", unknown: "Unknown" };

  function read(passcode: number) {
    const card = editor.cards.get(passcode);
    if (card) void editor.inspect(card);
  }
</script>

{#if editor.review}
  {const { fault, warnings, charts, expected, poor_fits, advice } = $derived(editor.review)}
  <div class="report">
    {#each editor.size ? [...(fault ? [fault] : []), ...warnings] : [] as warning (warning)}
      <p class="problem small">{warning}</p>
    {/each}
    <p class="soft small">
      {count(charts.plain + charts.effect_monsters, "monster")} ({charts.effect_monsters} with effects) ·
      {count(charts.spells, "Spell")} · {count(charts.traps, "Trap")}<br />
      Average {Math.round(charts.mean_atk)} ATK and {Math.round(charts.mean_defense)} DEF
    </p>
    <Charts {charts} />
    {#if expected}<Sizes sizes={expected} />{/if}
    {#if editor.use === "horde" && editor.size}
      <h3 class="heading">Poor fits{poor_fits.length ? ` · ${poor_fits.length}` : ""}</h3>
      <ul aria-label="Poor fits">
        {#each poor_fits as { passcode, name, reason } (passcode)}
          <li class="small"><button class="link" onclick={() => read(passcode)}>{name}</button> {reason}</li>
        {:else}
          <li class="soft small">None: the Horde can use every one of these cards.</li>
        {/each}
      </ul>
    {/if}
    {#if editor.foes.length}
      <h3 class="heading">{editor.use === "horde" ? "Play it with" : "Play it against"}</h3>
      <select aria-label={editor.use === "horde" ? "Your deck" : "The Horde"} bind:value={editor.against}>
        {#each editor.foes as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
      <ul aria-label="Advice for the deck">
        {#each editor.size ? advice : [] as { verdict, topic, point, cards, partly } (topic)}
          <li class="small">
            <span class="pill {verdict}">{VERDICTS[verdict]}</span>
            {point} <b>{cards.join(" · ")}</b>
            {#if partly.length}<span class="soft">In part: {partly.join(" · ")}</span>{/if}
          </li>
        {:else}
          {#if editor.size}<li class="soft small">Nothing in the deck is useless or unfair here.</li>{/if}
        {/each}
      </ul>
    {/if}
  </div>
{/if}

<style>
  .report,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  .report > :global(.heading) {
    margin-top: var(--space-1);
  }
  .link {
    display: block;
    text-align: left;
  }
  .unfair {
    background: var(--horde);
  }
  .fair {
    background: var(--boost);
  }
  .battle,
  .unknown {
    background: var(--gold);
  }
</style>
