<!-- @component The first page. A deck and a difficulty are already chosen, so one click plays. -->
<script lang="ts">
  import BotWins from "../lab/BotWins.svelte";
  import Rate from "../lab/Rate.svelte";
  import { changed } from "../lab/settings";
  import type { Home } from "../messages";
  import { pages } from "../pages";
  import Emblem from "../ui/Emblem.svelte";
  import Icon from "../ui/Icon.svelte";
  import DeckChoices from "./DeckChoices.svelte";
  import Hero from "./Hero.svelte";
  import { useLobby } from "./lobby.svelte";
  import { MATCHED } from "./matching.svelte";
  import Matchup from "./Matchup.svelte";
  import MoreSettings from "./MoreSettings.svelte";
  import StoreOffer from "./StoreOffer.svelte";
  import Unfinished from "./Unfinished.svelte";
  import "./tiles.css";

  let { home }: { home: Home } = $props();
  const lobby = useLobby();
  let tuning = $state(false);

  // One of the player's own decks has a place here; the rest are under Decks.
  const own = $derived(lobby.deck?.built_in === false ? lobby.deck : home.decks.find((deck) => !deck.built_in));
  const decks = $derived([...home.decks.filter((deck) => deck.built_in), ...(own ? [own] : [])]);
  const trouble = $derived(lobby.matching?.found?.trouble);
  const unmatched = $derived(lobby.matching?.found?.step ? "Easy to win" : "Hard to win");
</script>

<main>
  <section class="panel solitaire">
    <Hero />
    <div class="choices">
      <h2 class="heading">Your deck</h2>
      <div class="decks" role="radiogroup" aria-label="Your deck">
        <DeckChoices {decks} />
      </div>
      <div class="hard">
        <h2 class="heading">How hard?</h2>
        <button class="link small" onclick={() => (tuning = true)}>
          More settings{lobby.changed ? ` (${lobby.changed} changed)` : ""}
        </button>
      </div>
      <div class="start">
        <div class="levels" role="radiogroup" aria-label="How hard?">
          {#each lobby.levels as level, rank (level.id)}
            <label class="tile worded">
              <input
                class="unseen"
                type="radio"
                name="level"
                checked={level.id === lobby.difficulty?.id}
                onchange={() => lobby.chooseDifficulty(level.id)}
              />
              <span class="helms">
                {#each { length: rank }, index (index)}
                  <Emblem name="warlord-helmet" />
                {:else}
                  <Emblem name="crossed-swords" />
                {/each}
              </span>
              <b>{level.name}</b>
              <span class="soft small">{level.blurb}</span>
              {#if level.id === MATCHED}
                <span class="soft small">
                  {lobby.matching?.moved ? "Your choice" : trouble ? unmatched : "Win about half"}
                </span>
              {:else if lobby.deck?.built_in}
                <Rate deck={lobby.deck.id} horde={level.horde} settings={changed(home, level.settings)} />
              {:else if lobby.deck?.playable}
                <BotWins rate={lobby.matching?.found?.levels[level.id]} />
              {/if}
              <span class="medal"><Icon name="check" /></span>
            </label>
          {/each}
        </div>
        {#if trouble}<p class="problem small trouble" aria-hidden="true">{trouble}</p>{/if}
        <button
          class="button gold play"
          disabled={!lobby.deck?.playable || !lobby.newGame || lobby.starting}
          onclick={() => lobby.play()}
        >
          {#if lobby.deck?.playable && !lobby.newGame && !trouble}Matching…{:else}<Icon name="play" />Play{/if}
        </button>
      </div>
    </div>
  </section>
  <aside>
    {#if home.unfinished.length}<Unfinished games={home.unfinished} />{/if}
    <Matchup />
    {#each pages as { path, tile: Tile } (path)}{#if Tile}<Tile />{/if}{/each}
    {#if !lobby.store?.cards || lobby.store.busy}
      <section class="panel store">
        <h2>Play your real decks</h2>
        <StoreOffer brief />
      </section>
    {/if}
  </aside>
</main>

{#if tuning}<MoreSettings {home} onclose={() => (tuning = false)} />{/if}

<style>
  main {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) 22rem;
    gap: var(--space-4);
  }
  .solitaire {
    display: flex;
    flex-direction: column;
    background: #161a35;
  }
  .choices {
    display: grid;
    gap: 0.7rem;
    padding: 0 var(--space-5) 1.25rem;
  }
  .decks,
  .levels {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-3);
  }
  .hard {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-3);
    margin-top: var(--space-1);
  }
  .start {
    display: grid;
    grid-template-columns: 1fr 12rem;
    gap: var(--space-4);
  }
  .helms {
    color: var(--horde);
  }
  .play {
    min-height: 3.6rem;
    font: 700 1.8rem var(--font-display);
  }
  .play :global(svg) {
    font-size: 1.2rem;
  }
  aside {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
  }
  .store {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3) var(--space-2) var(--space-4);
  }
  .store h2 {
    flex: 1 1 5.5rem;
    color: var(--gold);
    font: 700 0.875rem / 1.2 var(--font-display);
  }
  .trouble {
    display: none;
  }
  @media (min-width: 1100px) {
    /* A long warning scrolls this column, and never pushes Play out of the window. */
    aside {
      contain: size;
      overflow-y: auto;
    }
    aside > :global(*) {
      flex-shrink: 0;
    }
  }
  @media (max-width: 1099px) {
    main {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  @media (max-width: 699px) {
    .choices {
      padding-inline: var(--space-3);
    }
    .decks,
    .levels {
      grid-auto-flow: row;
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .levels > :first-child {
      grid-column: 1 / -1;
    }
    .start {
      grid-template-columns: 1fr;
    }
    /* Play is always in sight here, and "This game" is far below. */
    .trouble {
      position: fixed;
      inset: auto var(--space-3) 4.75rem;
      z-index: 6;
      display: -webkit-box;
      overflow: hidden;
      padding-block: 0;
      border-block: var(--space-1) solid #0000;
      background: #3a1c2c;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 3;
      line-clamp: 3;
    }
    .play {
      position: fixed;
      inset: auto var(--space-3) var(--space-3);
      z-index: 5;
      box-shadow: 0 0 1.5rem 0.8rem var(--night);
    }
    main {
      padding-bottom: 4.5rem;
    }
  }
</style>
