<script lang="ts">
  import { http, reasonOf, reply } from "../http";
  import { isMonster, sizeWord, typeLine } from "../card/facts";
  import Thumb from "../card/Thumb.svelte";
  import type { CardInfo, NamedCard } from "../messages";
  import { usePaper } from "./context.svelte";
  import { takeFocus } from "./focus";

  let { monstersOnly, oncard }: { monstersOnly: boolean; oncard: (card: NamedCard) => void } = $props();
  const { companion, game } = usePaper();

  const PAUSE_MS = 120;
  let words = $state("");
  let found = $state.raw<{ words: string; cards: CardInfo[] } | null>(null);
  let problem = $state("");
  const recent = $derived(
    monstersOnly ? (companion.standing?.recent.flatMap((key) => game.card(key) ?? []) ?? []) : [],
  );
  const cards = $derived(found ? found.cards.filter((card) => isMonster(card) || !monstersOnly) : recent);

  $effect(() => {
    const wanted = words.trim();
    if (!wanted) return void (found = null);
    let current = true;
    const search = () =>
      reply(http.GET("/api/cards", { params: { query: { q: wanted } } })).then(
        (cards) => current && ((found = { words: wanted, cards }), (problem = "")),
        (error) => current && (problem = reasonOf(error)),
      );
    const timer = setTimeout(search, PAUSE_MS);
    return () => ((current = false), clearTimeout(timer));
  });

  const choose = ({ key, passcode }: CardInfo) => oncard(found ? { type: "found", passcode } : { type: "recent", key });

  function chooseFirst(event: SubmitEvent) {
    event.preventDefault();
    if (cards[0] && found?.words === words.trim()) choose(cards[0]);
  }
</script>

<form onsubmit={chooseFirst}>
  <input
    type="search"
    aria-label="Card name"
    placeholder="A few letters of its name"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    bind:value={words}
    {@attach takeFocus}
  />
</form>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
{#if !found && recent.length}<h3 class="heading">Earlier in this game</h3>{/if}
<ul>
  {#each cards as card (card.key)}
    <li>
      <button onclick={() => choose(card)}>
        <Thumb {card} />
        <span>
          <b>{card.name}</b>
          <span class="soft small">
            {isMonster(card)
              ? `${card.size ? `${sizeWord(card)} ${card.size}` : ""} ${card.attribute ?? ""}`
              : typeLine(card)}
          </span>
        </span>
        {#if isMonster(card)}<span class="stats">{card.atk ?? "?"} / {card.defense ?? "–"}</span>{/if}
      </button>
    </li>
  {:else}
    {#if found}<li class="soft">
        No {monstersOnly ? "monster" : "card"} here has that name. Type its numbers instead, or download every card under
        <a href="#/cards">Cards</a>.
      </li>{/if}
  {/each}
</ul>

<style>
  input {
    width: 100%;
  }
  ul {
    --thumb: 2.4rem;
    display: grid;
    gap: var(--space-1);
    max-height: 21rem;
    overflow-y: auto;
  }
  ul:empty {
    display: none;
  }
  button {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    padding: 0.3rem var(--space-2) 0.3rem 0.3rem;
    border-radius: 0.55rem;
    background: #ffffff10;
    line-height: 1.1;
    text-align: left;
    outline-offset: -3px;
  }
  button:hover {
    background: #ffffff24;
  }
  b {
    display: block;
  }
  .stats {
    font: 700 1.1rem var(--font-card);
  }
</style>
