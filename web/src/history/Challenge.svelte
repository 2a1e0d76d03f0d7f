<!-- @component A friend's challenge: its terms, and the deck to meet it with. -->
<script lang="ts">
  import { http, reasonOf, reply } from "../http";
  import Card from "../card/Card.svelte";
  import { count } from "../card/facts";
  import DeckChoices from "../hall/DeckChoices.svelte";
  import { useLobby } from "../hall/lobby.svelte";
  import Icon from "../ui/Icon.svelte";
  import "../hall/tiles.css";

  let { link }: { link: string } = $props();
  const lobby = useLobby();
  let starting = $state(false);
  let problem = $state("");

  async function accept() {
    starting = true;
    try {
      const game = await reply(http.POST("/api/challenge/games", { body: { link, deck: lobby.deck?.id ?? "" } }));
      location.hash = `#/game/${game.id}`;
    } catch (error) {
      problem = reasonOf(error);
    }
    starting = false;
  }
</script>

<main class="panel">
  {#await reply(http.POST("/api/challenge/terms", { body: { link, deck: "" } }))}
    <p class="choices soft" role="status">Reading the challenge…</p>
  {:then terms}
    <header>
      <div class="stack">
        <p class="kicker">You are challenged to beat</p>
        <h1 class="title">{terms.horde}</h1>
        <p class="pitch">The same Shields and the same Horde, in the order that your friend faced. Bring any deck.</p>
        <ul class="row" aria-label="Terms">
          {#each [count(terms.size, "card"), count(terms.shields, "Shield"), ...terms.settings] as term (term)}
            <li>{term}</li>
          {/each}
        </ul>
      </div>
      <div class="faces" aria-hidden="true">
        {#each terms.faces as card (card.key)}<div><Card {card} /></div>{/each}
      </div>
    </header>
    <div class="choices stack">
      <h2 class="heading">Your deck</h2>
      <div class="decks" role="radiogroup" aria-label="Your deck">
        <DeckChoices decks={lobby.home?.decks ?? []} />
      </div>
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
      <button class="button gold" disabled={starting} onclick={accept}><Icon name="play" />Accept the challenge</button>
    </div>
  {:catch error}
    <div class="choices stack">
      <h1 class="heading">This challenge cannot be played</h1>
      <p class="problem" role="alert">{reasonOf(error)}</p>
      <a class="link" href="#/history">Back to History</a>
    </div>
  {/await}
</main>

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
  }
  header {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-around;
    gap: var(--space-4);
    padding: clamp(0.75rem, 3vw, 1.75rem);
    border-radius: var(--radius) var(--radius) 0 0;
    background:
      linear-gradient(#0000 60%, #151935), radial-gradient(60% 110% at 72% 70%, #b5382f, #4a1636 55%, #1d1231);
  }
  header .stack {
    flex: 0 1 32rem;
    min-width: 0;
  }
  h1.title {
    font-size: clamp(2rem, 5vw, 3.25rem);
    overflow-wrap: anywhere;
  }
  .kicker {
    font-weight: 700;
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }
  .pitch {
    font-size: clamp(1rem, 2vw, 1.1875rem);
  }
  li {
    padding: var(--space-1) var(--space-3);
    border: 1px solid #fff3;
    border-radius: 1rem;
    background: #0006;
    font-weight: 600;
  }
  .faces {
    display: flex;
    align-items: center;
    padding: var(--space-2);
  }
  .faces div {
    position: relative;
    width: min(9.5rem, 26vw);
    aspect-ratio: 5 / 7;
  }
  .faces div:first-child:not(:only-child) {
    rotate: -8deg;
  }
  .faces div:nth-child(2) {
    z-index: 1;
    width: min(11rem, 30vw);
  }
  .faces div:nth-child(3) {
    rotate: 8deg;
  }
  .choices {
    padding: clamp(0.75rem, 3vw, 1.5rem);
  }
  .decks {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(10rem, 40vw), 1fr));
    gap: var(--space-3);
  }
  .gold {
    position: sticky;
    bottom: var(--space-2);
    align-self: end;
    width: min(100%, 24rem);
    min-height: 3.5rem;
    font: 700 var(--text-l) var(--font-display);
  }
</style>
