<!-- @component The user's cards, and the way to a printed card that is to be reworded. -->
<script lang="ts">
  import { http, reply } from "../http";
  import { keepAsking } from "../builder/asking.svelte";
  import Card from "../card/Card.svelte";
  import { typeLine } from "../card/facts";
  import type { CardInfo } from "../messages";
  import Deleted from "../ui/Deleted.svelte";
  import Icon from "../ui/Icon.svelte";
  import { addressOf } from "./addresses";
  import { forge } from "./api";
  import { useEditor } from "./editor.svelte";

  const editor = useEditor();
  let words = $state("");
  let found = $state.raw<CardInfo[] | null>(null);
  keepAsking(
    () => words.trim(),
    async (typed) => (typed ? reply(http.GET("/api/cards", { params: { query: { q: typed } } })) : null),
    (cards) => (found = cards?.filter((card) => !card.automatic || card.origin !== "printed") ?? null),
    (reason) => (editor.problem = reason),
  );
</script>

<div class="row">
  <h2 class="heading">{found ? "Cards to reword" : "Your cards"}</h2>
  <Deleted
    title="Deleted cards"
    items={editor.overview.deleted}
    about={(card) => (card.origin === "custom" ? typeLine(card) : `Your wording: ${card.text}`)}
    restore={(card) => forge.restore(card.passcode)}
    erase={(card) => forge.erase(card.passcode)}
    onchange={editor.refresh}
  />
  <input
    type="search"
    aria-label="Find an assisted card to reword"
    placeholder="Reword an assisted card…"
    bind:value={words}
  />
</div>
{#each editor.overview.faults as fault (fault)}<p class="problem">{fault}</p>{/each}
{#if found?.length === 0}
  <p class="soft" role="status">No assisted card has that in its name. The built-in cards are all automatic.</p>
{/if}
<ul class="card-grid">
  {#if !found && (editor.saved || editor.printed)}
    <li><a class="new" href="#/forge/new/{Date.now()}"><Icon name="plus" />New card</a></li>
  {/if}
  {#each found ?? editor.overview.cards as card (card.passcode)}
    <li>
      <a href={addressOf(card)} aria-current={card.passcode === editor.saved?.passcode || undefined}><Card {card} /></a>
    </li>
  {/each}
</ul>
{#if !found && !editor.overview.cards.length}<p class="soft">The cards that you save are kept here.</p>{/if}

<style>
  h2 {
    flex: 1 1 12rem;
  }
  input {
    flex: 0 1 20rem;
    min-width: 0;
  }
  ul:not(:has(li)) {
    display: none;
  }
  a {
    display: block;
    height: 100%;
    border-radius: 0.375rem;
    text-decoration: none;
  }
  a[aria-current] {
    box-shadow:
      0 0 0 2px var(--ink),
      0 0 0 4px var(--gold);
  }
  .new {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-2);
    border: 2px dashed #5a649c;
    font-weight: 700;
  }
</style>
