<!-- @component What a card says, and how much of that the engine does by itself. -->
<script lang="ts">
  import type { CardInfo } from "../messages";
  import Emblem from "../ui/Emblem.svelte";
  import { forgeAddress, isHost } from "../forge/addresses";
  import { isMonster, ORIGINS, sizeWord, typeLine } from "./facts";

  let { card, monsterType = null }: { card: CardInfo; monsterType?: string | null } = $props();
  const flavour = $derived(isMonster(card) && card.kinds.includes("normal"));
  const toForge = $derived(forgeAddress(card));
</script>

<div class="printed">
  <b>{isMonster(card) ? `${sizeWord(card)} ${card.size} ` : ""}{typeLine(card, monsterType ?? card.monster_type)}</b>
  {#if card.scale !== null}<p><b>Scale {card.scale}.</b> {card.pendulum_text}</p>{/if}
  <p class={{ flavour }}>{card.text || "No effect."}</p>
</div>
{#if card.origin !== "printed"}
  <p class="soft small">
    <span class="pill">{ORIGINS[card.origin]}</span>
    {card.origin === "custom" ? "A player made this card up." : "These are a player’s words, not the printed ones."}
  </p>
{/if}
{#if card.automatic && !card.understood.length}
  <p class="soft small">It has no effect to carry out, and plays by the usual rules.</p>
{:else if card.understood.length}
  <section>
    <h3 class="heading"><Emblem name="cog" />{card.automatic ? "Automatic" : "Done for you"}</h3>
    <ul>
      {#each card.understood as sentence, index (index)}<li>{sentence}</li>{/each}
    </ul>
  </section>
{/if}
{#if !card.automatic}
  <section>
    <h3 class="heading"><Emblem name="hand" />Assisted</h3>
    <p class="soft small">You carry this out yourself, with the hand tools:</p>
    <ul>
      {#each card.unread as sentence, index (index)}<li>{sentence}</li>{/each}
    </ul>
  </section>
{/if}
{#if toForge}
  {#await isHost() then host}
    <!-- In a tab of its own, so that a game or a draft carries on. -->
    {#if host}
      <a class="link small" href={toForge} target="_blank">
        {card.origin === "printed" ? "Reword it" : "Open it in the Forge"}<span class="unseen">, in a new tab</span>
      </a>
    {/if}
  {/await}
{/if}

<style>
  .link {
    justify-self: start;
  }
  .pill {
    background: var(--gold);
  }
  .printed {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2);
    border-radius: 0.4rem;
    background: #fbf3df;
    color: var(--ink);
    font-size: var(--text-s);
    line-height: 1.22;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  .flavour {
    font-style: italic;
  }
  section,
  ul {
    display: grid;
    gap: var(--space-1);
  }
  li {
    padding-left: var(--space-2);
    border-left: 2px solid var(--line);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
</style>
