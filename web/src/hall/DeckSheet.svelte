<!-- @component One deck: what is wrong with it, and which of its cards are automatic or assisted. -->
<script lang="ts">
  import type { DeckDetail, DeckEntry } from "../messages";
  import { remembered } from "../remembered.svelte";
  import Sure from "../ui/Sure.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Emblem from "../ui/Emblem.svelte";
  import CardShelf from "./CardShelf.svelte";
  import { useLobby } from "./lobby.svelte";
  import StoreOffer from "./StoreOffer.svelte";

  let { deck }: { deck: DeckDetail } = $props();
  const lobby = useLobby();

  const FIRST_PROBLEMS = 4;
  let allProblems = $state(false);
  const { id, name, built_in, needs_store, playable } = $derived(deck.summary);
  const copies = (entries: DeckEntry[]) => entries.reduce((sum, entry) => sum + entry.copies, 0);
  const played = $derived([...deck.main, ...deck.extra]);
  const assisted = $derived(copies(played.filter(({ card }) => !card.automatic)));
  const parts = $derived(
    Object.entries({ "Main Deck": deck.main, "Extra Deck": deck.extra, "Side Deck": deck.side }).filter(
      ([, entries]) => entries.length,
    ),
  );
  const close = () => (lobby.opened = null);

  function choose() {
    remembered.deck = id;
    location.hash = "#/";
    close();
  }
</script>

<Dialog title={name} width="62rem" onclose={close}>
  <div class="stack">
    {#if lobby.problem}<p class="problem" role="alert">{lobby.problem}</p>{/if}
    {#if needs_store}
      <section class="offer">
        <h3>This deck needs the card list</h3>
        <StoreOffer />
        <a class="small" href="#/cards" onclick={close}>Or import a card file</a>
      </section>
    {/if}
    {#if deck.problems.length}
      <ul class="problem small" aria-label="Problems">
        {#each allProblems ? deck.problems : deck.problems.slice(0, FIRST_PROBLEMS) as { message, line, nearest }, index (index)}
          <li>
            {#if line !== null && !/\bline \d/i.test(message)}<b>Line {line}:</b>{/if}
            {message}
            {#if nearest.some((name) => !message.includes(name))}Did you mean {nearest.join(", or ")}?{/if}
          </li>
        {/each}
        {#if deck.problems.length > FIRST_PROBLEMS && !allProblems}
          <li>
            <button class="link" onclick={() => (allProblems = true)}>
              {deck.problems.length - FIRST_PROBLEMS} more
            </button>
          </li>
        {/if}
      </ul>
    {/if}
    {#if played.length}
      <div class="kinds">
        <p>
          <Emblem name="cog" /> <b>{copies(played) - assisted} automatic.</b> The table plays their effects for you.
        </p>
        {#if assisted}<p>
            <Emblem name="hand" /> <b>{assisted} assisted,</b> marked with a hand. You carry them out with simple tools.
          </p>{/if}
      </div>
    {/if}
    {#each parts as [part, entries] (part)}
      <h3 class="heading">{part} · {copies(entries)}</h3>
      <CardShelf {entries} />
    {/each}
  </div>
  {#snippet footer()}
    {#if !built_in}
      <Sure label="Delete" question="Delete this deck?" onsure={() => lobby.deleteDeck(id)} />
    {/if}
    <a class="button" href="#/builder/deck/{id}">Edit, with advice</a>
    <button class="button gold" disabled={!playable} onclick={choose}>Use this deck</button>
  {/snippet}
</Dialog>

<style>
  .offer {
    display: grid;
    justify-items: start;
    gap: var(--space-2);
    padding: var(--space-4);
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: #f4c96414;
  }
  .kinds {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-5);
  }
  .kinds :global(i) {
    color: var(--gold);
  }
  li + li {
    margin-top: var(--space-1);
  }
</style>
