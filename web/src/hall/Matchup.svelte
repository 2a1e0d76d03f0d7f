<!-- @component What to know about the game that Play would start. -->
<script lang="ts">
  import { api, reasonOf } from "../api";
  import { count } from "../card/facts";
  import Thumb from "../card/Thumb.svelte";
  import type { Outlook } from "../messages";
  import Shield from "../solitaire/Shield.svelte";
  import Avatar from "../ui/Avatar.svelte";
  import { useLobby } from "./lobby.svelte";

  const lobby = useLobby();
  const { deck, horde } = $derived(lobby);
  let outlook = $state.raw<Outlook | null>(null);
  let problem = $state("");

  $effect(() => {
    const game = lobby.newGame;
    let current = true;
    outlook = null;
    problem = "";
    if (game && deck?.playable) {
      api.outlook(game).then(
        (found) => current && (outlook = found),
        (error) => current && (problem = reasonOf(error)),
      );
    }
    return () => (current = false);
  });

  const percent = (chance: number) => (chance > 0 && chance < 0.01 ? "<1%" : `${Math.round(chance * 100)}%`);
</script>

{#if deck && horde}
  <section class="panel matchup">
    <h2 class="heading">This game</h2>
    <div class="side">
      <Thumb card={deck.cover} />
      <div>
        <h3>{deck.name}</h3>
        <p class="soft small">
          {count(deck.size, "card")}{deck.needs_store
            ? " known"
            : deck.assisted
              ? `, ${deck.assisted} assisted`
              : ", all automatic"}.
        </p>
        <button class="link small" onclick={() => lobby.openDeck(deck.id)}>See the cards</button>
      </div>
    </div>
    <p class="versus">against</p>
    <div class="side">
      <Avatar emblem="warlord-helmet" colour="var(--horde)" />
      <div>
        <h3>{horde.name}</h3>
        <p class="soft small">{count(horde.size, "card")}. {horde.blurb}</p>
      </div>
    </div>
    {#if outlook}
      <div class="side chance">
        <div class="crest"><Shield /></div>
        <p class="small">
          <b>{percent(outlook.unbreakable_chance)}</b> chance of a Shield too strong for your best printed ATK, {outlook.strongest_atk}.
          {#if outlook.unbreakable_chance > 0}You would need a boost to break it.{/if}
        </p>
      </div>
      {#each outlook.warnings as warning, index (index)}<p class="problem small">{warning}</p>{/each}
    {:else if problem || !deck.playable}
      <p class="problem small">
        {problem ||
          (deck.needs_store ? "This deck needs the card download." : "This deck has too few cards to fill a hand.")}
      </p>
    {/if}
  </section>
{/if}

<style>
  .matchup {
    --thumb: clamp(3.4rem, 9dvh, 5rem);
    --avatar: var(--thumb);
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.6rem;
    padding: var(--space-4);
    background:
      url("../styles/circle.svg") 9rem 50% / 22rem no-repeat,
      radial-gradient(80% 70% at 100% 50%, #45289088, #0000),
      #141830;
  }
  .side {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  h3 {
    font-size: 1.1rem;
    overflow-wrap: anywhere;
  }
  .heading {
    margin-bottom: auto;
  }
  .versus {
    width: var(--thumb);
    color: var(--gold);
    font: 700 0.75rem var(--font-display);
    text-align: center;
  }
  .chance {
    margin-top: auto;
    padding: var(--space-2) var(--space-3);
    border-radius: 0.6rem;
    background: #0b0d1ecc;
  }
  .chance b {
    color: var(--gold);
    font: 700 1.35rem / 1 var(--font-card);
  }
  .crest {
    flex: none;
    width: 2.3rem;
    height: 2.75rem;
  }
</style>
