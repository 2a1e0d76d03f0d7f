<!-- @component How the text is read: where the reading stops, and what the engine will do. -->
<script lang="ts">
  import type { ForgePreview } from "../messages";
  import Emblem from "../ui/Emblem.svelte";

  let { preview }: { preview: ForgePreview } = $props();
  const { card, snags } = $derived(preview);

  function explained(reason: string): string {
    const said = reason.replace(/(^|: )expected /, (_, after) => `${after && ". "}What could stand here: `);
    return `${said.charAt(0).toUpperCase()}${said.slice(1)}.`;
  }
</script>

<div class="stack" role="status" aria-label="How it is understood">
  {#if snags.length}
    <h2 class="heading"><Emblem name="hand" />Not understood yet</h2>
    {#each snags as { read, rest, reason }, index (index)}
      {const [, first = "", others = ""] = $derived(/^((?:\s*\S+){0,3})(.*)$/s.exec(rest) ?? [])}
      <div class="problem">
        <p>{read}<mark>{first || " … "}</mark><span class="soft">{others}</span></p>
        <p class="small why">{explained(reason)}</p>
      </div>
    {/each}
    <p class="soft small">
      As it stands the card is assisted: it can be played, but its player carries this out by hand.
    </p>
  {/if}
  {#if card.understood.length}
    <h2 class="heading">
      <Emblem name="cog" />{snags.length ? "Done for you all the same" : "Automatic: every word is understood"}
    </h2>
    <ul>
      {#each card.understood as line, index (index)}<li>{line}</li>{/each}
    </ul>
  {:else if !snags.length}
    <p class="soft">It has no effect yet. As you type one, what the engine will do shows here.</p>
  {/if}
  {#if preview.poor_fit}<p class="soft small"><b>In a Horde:</b> {preview.poor_fit}</p>{/if}
</div>

<style>
  mark {
    border-radius: 3px;
    background: var(--horde);
    color: var(--ink);
    font-weight: 700;
    white-space: pre-wrap;
  }
  .why {
    margin-top: var(--space-1);
    color: var(--gold);
  }
  ul {
    display: grid;
    gap: var(--space-2);
  }
  li {
    padding: var(--space-2) var(--space-3);
    border-left: 3px solid var(--boost);
    border-radius: 4px;
    background: #c8ff7a12;
    overflow-wrap: anywhere;
  }
</style>
