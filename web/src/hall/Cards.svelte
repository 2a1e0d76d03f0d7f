<!-- @component The card store, and a search of it. -->
<script lang="ts">
  import { http, reasonOf, reply } from "../http";
  import { count } from "../card/facts";
  import type { CardInfo } from "../messages";
  import FileButton from "../ui/FileButton.svelte";
  import CardShelf from "./CardShelf.svelte";
  import { useLobby } from "./lobby.svelte";
  import StoreOffer from "./StoreOffer.svelte";

  const lobby = useLobby();
  const TYPING_PAUSE_MS = 180;
  const stored = $derived(lobby.store?.cards ?? 0);
  let words = $state("");
  let found = $state.raw<CardInfo[] | null>(null);
  let problem = $state("");

  $effect(() => {
    const wanted = words.trim();
    let current = true;
    void stored;
    const timer = setTimeout(async () => {
      try {
        const cards = await reply(http.GET("/api/cards", { params: { query: { q: wanted } } }));
        if (current) [found, problem] = [cards, ""];
      } catch (error) {
        if (current) problem = reasonOf(error);
      }
    }, TYPING_PAUSE_MS);
    return () => ((current = false), clearTimeout(timer));
  });
</script>

<main>
  <section class="panel stack search">
    <h1 class="title">Cards</h1>
    <input type="search" aria-label="Search the cards" placeholder="Search by name" bind:value={words} />
    {#if problem}
      <p class="problem" role="alert">{problem}</p>
    {:else if found?.length}
      <p class="soft small">Pick a card to see how the table understands it, or type to find others.</p>
      <CardShelf entries={found.map((card) => ({ card, copies: 1 }))} />
    {:else if found}
      <p class="soft" role="status">
        {words.trim()
          ? `No card is called anything like “${words.trim()}”.`
          : "Type a name to see a card, and how the table understands it."}
      </p>
    {/if}
  </section>
  <aside class="panel stack">
    <h2 class="heading">Your card store</h2>
    <p><b>{stored ? count(stored, "card") : "Only the built-in cards"}</b></p>
    <StoreOffer />
    {#if !lobby.store?.busy}
      <FileButton onfile={lobby.importCards}>Import a card file</FileButton>
      <p class="soft small">
        A YGOPRODeck reply, YAML Yugi’s JSON (gzipped too), an EDOPro .cdb, or a table of aliases. It is merged with
        what you have.
      </p>
    {/if}
  </aside>
</main>

<style>
  main {
    --text-hero: 2.2rem;
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) 22rem;
    gap: var(--space-4);
  }
  .panel {
    padding: clamp(0.75rem, 3vw, 1.5rem);
  }
  aside {
    align-self: start;
  }
  @media (max-width: 899px) {
    main {
      grid-template-columns: minmax(0, 1fr);
      align-content: start;
    }
  }
</style>
