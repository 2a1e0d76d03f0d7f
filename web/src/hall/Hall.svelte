<!-- @component The pages round the table. A deck can be dropped or pasted on any of them. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { type Page, pages } from "../pages";
  import Logo from "../ui/Logo.svelte";
  import BringDeck from "./BringDeck.svelte";
  import Cards from "./Cards.svelte";
  import DeckSheet from "./DeckSheet.svelte";
  import Decks from "./Decks.svelte";
  import { Lobby, setLobby } from "./lobby.svelte";
  import { Matching } from "./matching.svelte";
  import Play from "./Play.svelte";
  import Rules from "./Rules.svelte";

  let { path, page, args }: { path: string; page: Page | undefined; args: string[] } = $props();
  const lobby = setLobby(new Lobby());
  const matching = (lobby.matching = new Matching());
  onMount(() => lobby.open());
  $effect(() => (path === "" && lobby.toAppraise ? matching.follow(lobby.toAppraise) : undefined));
  $effect(() => void lobby.countAssisted());

  const LINKS = [{ path: "", nav: "Play" }, { path: "decks", nav: "Decks" }, ...pages.filter((each) => each.nav)];
  const REFERENCE = [
    { path: "cards", nav: "Cards" },
    { path: "rules", nav: "How to play" },
  ];
  const CARD_FILE = /\.(json|gz|cdb)$/i;
  let dragging = $state(false);

  function receive(event: Event, data: DataTransfer | null) {
    dragging = false;
    // A page of its own may take what is dropped on it.
    if (event.defaultPrevented) return;
    const [file, text] = [data?.files[0], data?.getData("text/plain").trim()];
    if (!file && (event.target as Element).closest?.("input, textarea")) return;
    event.preventDefault();
    const challenge = text?.match(/(?:duelhall:|#\/history\/)(challenge\/[\w/-]+)/)?.[1];
    const horde = text?.match(/(?:duelhall:|#\/builder\/)(horde\/\d+\/[\w\s-]+)/)?.[1];
    const shared = text?.match(/#\/(run\/daily-[\d-]{10}|puzzle\/\d+\/[\w\s-]+)/)?.[0];
    if (!file && shared) location.hash = shared.replace(/\s/g, "");
    else if (!file && challenge) location.hash = `#/history/${challenge}`;
    else if (!file && horde) location.hash = `#/builder/${horde.replace(/\s/g, "")}`;
    else if (file && CARD_FILE.test(file.name) && path === "cards") void lobby.importCards(file);
    else if (file && /\.horde$/i.test(file.name)) void lobby.openHorde(file);
    else if (file) void lobby.addDeck(file.name, file);
    else if (text) void lobby.addDeck("Pasted deck", new Blob([text]));
  }
</script>

<svelte:window
  ondragover={(event) => (event.preventDefault(), (dragging = true))}
  ondragleave={(event) => (dragging = event.relatedTarget !== null)}
  ondrop={(event) => receive(event, event.dataTransfer)}
  onpaste={(event) => receive(event, event.clipboardData)}
/>

{#snippet links(all: Pick<Page, "path" | "nav">[])}
  {#each all as link (link.path)}
    <a href="#/{link.path}" aria-current={link.path === path ? "page" : undefined}>{link.nav}</a>
  {/each}
{/snippet}

<div class="hall">
  <header>
    <Logo />
    <nav class="places" aria-label="Places">{@render links(LINKS)}</nav>
    <nav aria-label="Reference">{@render links(REFERENCE)}</nav>
  </header>
  {#if lobby.problem && !lobby.bringing && !lobby.opened}
    <p class="problem" role="alert">
      {lobby.problem}
      {#if !lobby.home}<button class="link" onclick={lobby.refresh}>Try again</button>{/if}
    </p>
  {/if}
  {#if lobby.deleted}
    {const id = $derived(lobby.deleted)}
    <p class="problem mild" role="status">
      The deck is deleted. <button class="link" onclick={() => lobby.restoreDeck(id)}>Bring it back</button>
    </p>
  {/if}
  {#each (path === "" && lobby.home?.notices) || [] as notice (notice)}<p class="problem" role="alert">
      {notice}
    </p>{/each}
  {#if path === "rules"}
    <Rules />
  {:else if lobby.home && page}
    {#await page.load() then { default: Inner }}<Inner {args} />{/await}
  {:else if lobby.home}
    {#if path === "decks"}<Decks decks={lobby.home.decks} />{:else if path === "cards"}<Cards />{:else}<Play
        home={lobby.home}
      />{/if}
  {/if}
</div>

{#if lobby.bringing}<BringDeck />{/if}
{#if lobby.opened}<DeckSheet deck={lobby.opened} />{/if}
{#if dragging}<div class="drop"><span class="title">Drop it here</span></div>{/if}

<style>
  .mild {
    border-color: var(--gold);
    background: #f4c9641c;
  }
  .hall {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    max-width: 88rem;
    min-height: 100dvh;
    margin: auto;
    padding: var(--space-3) var(--space-5) var(--space-4);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 var(--space-5);
  }
  .places {
    margin-left: auto;
  }
  nav {
    display: flex;
    gap: var(--space-5);
  }
  nav a {
    padding: 0.6rem 0 0.4rem;
    border-bottom: 2px solid transparent;
    color: var(--text);
    font-weight: 600;
    text-decoration: none;
  }
  nav a[aria-current] {
    border-color: var(--gold);
    color: var(--gold);
  }
  .drop {
    position: fixed;
    inset: var(--space-3);
    display: grid;
    place-content: center;
    border: 3px dashed var(--gold);
    border-radius: var(--radius);
    background: #090b16d9;
    pointer-events: none;
  }
  @media (max-width: 799px) {
    header,
    nav {
      column-gap: var(--space-3);
    }
    .places {
      flex: 1 0 100%;
      flex-wrap: wrap;
      justify-content: space-around;
      gap: 0 0.4rem;
      font-size: min(1rem, 4.1vw);
      order: 1;
    }
  }
  @media (max-width: 599px) {
    .hall {
      padding-inline: var(--space-2);
    }
  }
</style>
