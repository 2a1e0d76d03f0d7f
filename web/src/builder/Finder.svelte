<!-- @component Cards to add. The grid is one stop for Tab: the arrows move within it. -->
<script lang="ts">
  import { reasonOf } from "../http";
  import Card from "../card/Card.svelte";
  import Icon from "../ui/Icon.svelte";
  import { builder } from "./api";
  import { keepAsking } from "./asking.svelte";
  import { whenAnotherTabSaves } from "../ui/tabs.svelte";
  import { useEditor } from "./editor.svelte";
  import Filters, { noFilter } from "./Filters.svelte";
  import type { CardSearch, FoundCard, FoundCards } from "../messages";

  const editor = useEditor();
  let filter = $state(noFilter());
  let found = $state.raw<FoundCards | null>(null);
  /** The search that `found` answers. */
  let asked: CardSearch;
  let cursor = $state(0);
  let grid = $state<HTMLElement>();

  let savedElsewhere = $state(0);
  whenAnotherTabSaves(() => (savedElsewhere += 1));

  const settings = $derived(editor.sheet.settings);
  const PAGE = 36;
  const wanted = $derived({ filter: $state.snapshot(filter), collection: editor.collection, settings });
  keepAsking(
    () => (void savedElsewhere, { ...wanted, start: 0, most: PAGE }),
    async (search) => [search, await builder.search(search)] as const,
    ([search, reply]) => ([asked, found, cursor] = [search, reply, 0]),
    (reason) => (editor.problem = reason),
  );

  $effect(() => {
    if (found?.still_wanted) void more(found);
  });

  async function more(shown: FoundCards) {
    try {
      const rest = await builder.search({ ...asked, start: shown.next ?? 0, most: shown.still_wanted || PAGE });
      if (found === shown) found = { ...rest, cards: [...shown.cards, ...rest.cards] };
    } catch (error) {
      editor.problem = reasonOf(error);
    }
  }

  function press(event: KeyboardEvent, hit: FoundCard, index: number) {
    if (!grid || event.ctrlKey || event.metaKey || event.altKey) return;
    const across = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    if (step) grid.querySelectorAll<HTMLElement>(".face")[index + step]?.focus();
    else if (["-", "Delete", "Backspace"].includes(event.key)) editor.add(hit.card, -1);
    else if (event.key === "i") editor.read(hit);
    else return;
    event.preventDefault();
  }
</script>

<div class="filters"><Filters bind:filter /></div>
{#if found?.cards.length}
  <p class="soft small hint">
    Pick a card to add it. <span>
      <kbd>←</kbd> <kbd>→</kbd> move, <kbd>Enter</kbd> adds, <kbd>−</kbd> removes,
      <kbd>I</kbd> reads.
    </span>
  </p>
  <ul bind:this={grid}>
    {#each found.cards as hit, index (hit.card.passcode)}
      {const { card, poor_fit, owned } = $derived(hit)}
      {const copies = $derived(editor.copiesOf(card))}
      <li class={{ taken: copies }}>
        <button
          class="face"
          data-repeats
          tabindex={index === cursor ? 0 : -1}
          onfocus={() => (cursor = index)}
          onkeydown={(event) => press(event, hit, index)}
          onclick={() => editor.add(card)}
        >
          <Card {card} verb="Add" />
          {#if copies}<span class="medal" role="img" aria-label="{copies} in the list">{copies}</span>{/if}
        </button>
        <div>
          <button tabindex="-1" aria-label="Read {card.name}" onclick={() => editor.read(hit)}>
            <Icon name="info" />
          </button>
          <span class="remark">
            {#if poor_fit && editor.use === "horde"}<span class="poor" title={poor_fit}>Poor fit</span>{/if}
            {#if owned}<span>Own {owned}</span>{/if}
          </span>
          {#if editor.copiesOf(card, false)}
            <button tabindex="-1" data-repeats aria-label="Take out {card.name}" onclick={() => editor.add(card, -1)}>
              <Icon name="minus" />
            </button>
          {/if}
        </div>
      </li>
    {/each}
  </ul>
  {#if found.still_wanted}<p class="soft none" role="status">Looking for more…</p>
  {:else if found.next !== null}<button class="button more" onclick={() => found && more(found)}>
      More cards
    </button>{/if}
{:else}
  <p class="soft none" role="status">
    {found && !found.still_wanted ? "No card fits that search." : "Laying out the cards…"}
  </p>
{/if}

<style>
  .hint {
    padding: var(--space-2) 0 var(--space-3);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.4rem, 1fr));
    gap: var(--space-3) 0.6rem;
  }
  .face {
    position: relative;
    display: block;
    width: 100%;
    aspect-ratio: 5 / 7;
    border-radius: 0.375rem;
    transition: translate 120ms;
    scroll-margin: 3rem;
  }
  .face:hover {
    translate: 0 -3px;
  }
  .taken .face {
    box-shadow:
      0 0 0 2px var(--ink),
      0 0 0 4px var(--gold);
  }
  .medal {
    position: absolute;
    top: -0.55rem;
    right: -0.45rem;
  }
  li > div {
    display: flex;
    align-items: center;
    margin-top: 0.4rem;
  }
  li > div button {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.7rem;
    height: 1.7rem;
    border-radius: 50%;
    background: #ffffff1c;
    font-size: var(--text-s);
  }
  .remark {
    display: grid;
    flex: 1;
    color: var(--text-soft);
    font: 600 var(--text-s) / 1 var(--font-card);
    text-align: center;
  }
  .poor {
    color: var(--horde);
  }
  .more {
    width: 100%;
    margin-top: var(--space-4);
  }
  .none {
    padding: var(--space-5);
    text-align: center;
  }
  @media (hover: none), (max-width: 899px) {
    .hint span {
      display: none;
    }
    li > div button {
      width: 2.1rem;
      height: 2.1rem;
    }
  }
</style>
