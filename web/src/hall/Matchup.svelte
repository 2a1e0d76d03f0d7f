<!-- @component What to know about the game that Play would start. -->
<script lang="ts">
  import { http, reasonOf, reply } from "../http";
  import { count } from "../card/facts";
  import Thumb from "../card/Thumb.svelte";
  import { ratings } from "../lab/ratings.svelte";
  import { changed } from "../lab/settings";
  import { percent, range } from "../lab/words";
  import type { Outlook } from "../messages";
  import Shield from "../solitaire/Shield.svelte";
  import Avatar from "../ui/Avatar.svelte";
  import Icon from "../ui/Icon.svelte";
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
      reply(http.POST("/api/outlook", { body: game })).then(
        (found) => current && (outlook = found),
        (error) => current && (problem = reasonOf(error)),
      );
    }
    return () => (current = false);
  });

  const unplayable = $derived(
    deck?.needs_store ? "This deck needs the card download." : "This deck has too few cards to fill a hand.",
  );
  const trouble = $derived(lobby.matching?.problem || lobby.matching?.found?.trouble);
  const measured = $derived.by(() => {
    const { home, newGame: game } = lobby;
    const own = lobby.changed ? undefined : lobby.matching?.found?.levels[lobby.difficulty?.id ?? ""];
    return own ?? (home && game && ratings.of(game.horde, changed(home, game.settings))?.by_deck[game.deck]);
  });
</script>

{#if deck && horde}
  <section class="panel matchup">
    <h2 class="heading">This game</h2>
    <div class="sides">
      <button class="side" title="See its cards" onclick={() => lobby.openDeck(deck.id)}>
        <Thumb card={deck.cover} />
        <span>
          <b>{deck.name}</b>
          <span class="link small">
            {count(deck.size, "card")}{deck.needs_store ? " known" : deck.assisted ? `, ${deck.assisted} assisted` : ""}
          </span>
        </span>
      </button>
      <a class="side" href="#/builder/horde/{horde.id}" title={horde.blurb}>
        <Avatar emblem="warlord-helmet" colour="var(--horde)" />
        <span><b>{horde.name}</b><span class="link small">{count(horde.size, "card")}</span></span>
      </a>
    </div>
    {#if deck.playable}
      <div class="side chance">
        <div class="crest bot"><Icon name="bot" /></div>
        <p class="small">
          {#if lobby.isMatched && !lobby.changed && lobby.matching?.moved}
            You moved this deck to step {(lobby.matching.step ?? 0) + 1}.
            <button class="link" onclick={() => lobby.matching?.forget()}>Match it again</button>
          {:else if lobby.isMatched && !lobby.changed && !trouble}
            Played well, this deck should win about <b>half</b> of these.
          {:else if measured}
            <b>{percent(measured.value)}</b> of these are won by a bot ({range(measured)}).
          {:else}
            How hard is it? <a href="#/lab">Let a bot try it in the Lab.</a>
          {/if}
        </p>
      </div>
    {/if}
    {#if trouble}<p class="problem small" role="status">{trouble}</p>{/if}
    {#if outlook}
      <div class="side chance">
        <div class="crest"><Shield /></div>
        <p class="small">
          <b>{percent(outlook.unbreakable_chance)}</b> chance of a Shield too strong for your best printed ATK, {outlook.strongest_atk}.
          {#if outlook.unbreakable_chance > 0}You would need a boost to break it.{/if}
        </p>
      </div>
      {#if outlook.warnings.length}
        <!-- More would push the other ways to play off the screen. -->
        <details class="problem small" open={outlook.warnings.length <= 2 && !trouble}>
          <summary>{count(outlook.warnings.length, "warning")} about this game</summary>
          {#each outlook.warnings as warning, index (index)}<p>{warning}</p>{/each}
        </details>
      {/if}
    {:else if problem || !deck.playable}
      <p class="problem small">{problem || unplayable}</p>
    {/if}
  </section>
{:else if deck}
  <section class="panel matchup">
    <h2 class="heading">This game</h2>
    <p class={["small", { problem: trouble || !deck.playable }]} role="status">
      {deck.playable ? trouble || `A bot is trying ${deck.name}, to find it a fair fight.` : unplayable}
    </p>
  </section>
{/if}

<style>
  .matchup {
    --thumb: 2.4rem;
    --avatar: var(--thumb);
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: 0.4rem;
    padding: var(--space-3) var(--space-4);
    background:
      url("../styles/circle.svg") 9rem 50% / 22rem no-repeat,
      radial-gradient(80% 70% at 100% 50%, #45289088, #0000),
      #141830;
  }
  .sides {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
  .side {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: inherit;
    line-height: 1.15;
    text-align: left;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  .side .link {
    display: block;
  }
  .chance b {
    color: var(--gold);
    font: 700 1rem / 1 var(--font-card);
  }
  summary {
    font-weight: 600;
    cursor: pointer;
  }
  details p {
    margin-top: var(--space-2);
  }
  .crest {
    flex: none;
    width: 1.6rem;
    height: 1.9rem;
    margin-inline: 0.4rem;
  }
  .crest.bot {
    height: auto;
    color: var(--text-soft);
    font-size: 1.2rem;
    line-height: 1;
    text-align: center;
  }
</style>
