<!-- @component The cards of the list, by pile. They are one stop for Tab: the arrows move within them. -->
<script lang="ts">
  import { count, isMonster, ORIGINS, tintOf } from "../card/facts";
  import Thumb from "../card/Thumb.svelte";
  import type { CardInfo, Kind } from "../messages";
  import Dialog from "../ui/Dialog.svelte";
  import Emblem from "../ui/Emblem.svelte";
  import Icon from "../ui/Icon.svelte";
  import { useEditor } from "./editor.svelte";
  import { keyOf } from "./sheets";
  import type { SheetLine } from "../messages";
  import { ATTRIBUTES, TITLES } from "./words";

  const editor = useEditor();
  const EXTRA: Kind[] = ["fusion", "synchro", "xyz", "link"];
  const PILES = ["Not in your card store", "Effect Monsters", "Monsters", "Spells", "Traps", "Extra Deck", "Side Deck"];
  /** A collection has thousands of rows, which would be slow to draw. */
  const ROWS = 120;
  let most = $state(ROWS);
  let deleting = $state(false);

  function pileOf(line: SheetLine, card?: CardInfo): string {
    if (!card) return "Not in your card store";
    if (line.side) return "Side Deck";
    if (editor.use !== "horde" && EXTRA.some((kind) => card.kinds.includes(kind))) return "Extra Deck";
    if (!isMonster(card)) return card.kinds.includes("spell") ? "Spells" : "Traps";
    return editor.use === "horde" && card.kinds.includes("effect") ? "Effect Monsters" : "Monsters";
  }

  const rank = (card?: CardInfo) => (card?.attribute ? ATTRIBUTES.indexOf(card.attribute) * 100 + card.size : 0);
  const piles = $derived.by(() => {
    const rows = editor.sheet.lines
      .map((line) => ({ line, card: editor.cards.get(line.passcode) }))
      .sort((a, b) => rank(a.card) - rank(b.card) || a.line.name.localeCompare(b.line.name));
    return PILES.map((title) => ({
      title,
      rows: rows.filter(({ line, card }) => pileOf(line, card) === title),
    })).filter((pile) => pile.rows.length);
  });
  const poor = $derived(new Set(editor.review?.poor_fits.map((fit) => fit.passcode)));
  /** What a deck has beside its Main Deck. */
  const apart = $derived(
    piles
      .filter(({ title }) => editor.use === "deck" && title.endsWith(" Deck"))
      .flatMap(({ rows }) => rows)
      .reduce((sum, { line }) => sum + line.copies, 0),
  );

  let cursor = $state("");
  const stop = $derived.by(() => {
    const keys = piles.flatMap(({ rows }) => rows.slice(0, most).map(({ line }) => keyOf(line)));
    return keys.includes(cursor) ? cursor : keys[0];
  });

  function press(event: KeyboardEvent & { currentTarget: HTMLElement }, line: SheetLine) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const rows = [...document.querySelectorAll<HTMLElement>(".builder .named")];
    const at = rows.indexOf(event.currentTarget);
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const change = { "+": 1, "=": 1, "-": -1, Delete: -1, Backspace: -1 }[event.key];
    if (!step && !change) return;
    event.preventDefault();
    if (step) rows[at + step]?.focus();
    else if (change) {
      if (line.copies + change === 0) (rows[at + 1] ?? rows[at - 1])?.focus();
      editor.adjust(line, change);
    }
  }
</script>

<header>
  <h2>
    <b>{(editor.size - apart).toLocaleString("en")}</b>
    {editor.size - apart === 1 ? "card" : "cards"}{#if apart}<span class="soft small">, and {apart} beside</span>{/if}
  </h2>
  {#if editor.size}<button class="link small" onclick={editor.clear}>Empty it</button>{/if}
  {#if editor.isOwn}<button class="link small" onclick={() => (deleting = true)}>Delete</button>{/if}
</header>
{#each piles as { title, rows } (title)}
  <h3 class="heading">{title} · {rows.reduce((sum, { line }) => sum + line.copies, 0)}</h3>
  <ul>
    {#each rows.slice(0, most) as { line, card } (keyOf(line))}
      {const name = $derived(line.name || `Passcode ${line.passcode}`)}
      <li data-attribute={card && tintOf(card)}>
        <button
          class="named"
          tabindex={keyOf(line) === stop ? 0 : -1}
          aria-keyshortcuts="ArrowUp ArrowDown Plus -"
          onfocus={() => (cursor = keyOf(line))}
          onkeydown={(event) => press(event, line)}
          onclick={() => card && editor.inspect(card)}
        >
          <Thumb {card} />
          <span>
            <b>{name}</b>
            <span class="facts">
              {#if card && isMonster(card)}<i>★{card.size}</i> {card.atk ?? "?"} / {card.defense ?? "–"}{/if}
              {#if card && card.origin !== "printed"}<i>{ORIGINS[card.origin]}</i>{/if}
              {#if poor.has(line.passcode)}<em>Poor fit</em>{/if}
            </span>
          </span>
        </button>
        <button
          class="step"
          data-repeats
          tabindex="-1"
          aria-label="One fewer {name}"
          onclick={() => editor.adjust(line, -1)}
        >
          <Icon name="minus" />
        </button>
        {#if editor.use !== "cube"}
          <span class="copies">{line.copies}</span>
          <button
            class="step"
            data-repeats
            tabindex="-1"
            aria-label="One more {name}"
            onclick={() => editor.adjust(line, 1)}
          >
            <Icon name="plus" />
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  {#if rows.length > most}
    <button class="link small rest" onclick={() => (most += ROWS * 2)}>Show more of the {rows.length}</button>
  {/if}
{:else}
  <p class="soft empty">
    <Emblem name="card-draw" />
    {editor.use === "horde" ? "Generate a Horde, pick" : "Pick"} cards one by one, or import a list.
  </p>
{/each}

{#if deleting}
  <Dialog title="Delete this {TITLES[editor.use]}?" onclose={() => (deleting = false)}>
    <p>
      {editor.sheet.name || "It"} has {count(editor.size, "card")}. You can bring it back, as it was last saved, from
      the builder’s first page.
    </p>
    {#snippet footer()}
      <button class="button" onclick={() => (deleting = false)}>Keep it</button>
      <button class="button gold" onclick={() => ((deleting = false), editor.delete())}>Delete it</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  header {
    display: flex;
    align-items: baseline;
    gap: var(--space-4);
  }
  h2 {
    flex: 1;
    font: inherit;
  }
  h2 b {
    font: 700 var(--text-xl) / 1 var(--font-card);
  }
  .heading {
    margin: var(--space-3) 0 var(--space-2);
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
  }
  li {
    display: flex;
    align-items: center;
    border-radius: 0.4rem;
    background: linear-gradient(90deg, color-mix(in srgb, var(--sky, #39416c) 35%, #141830), #ffffff0a 75%);
  }
  li button {
    outline-offset: -2px;
  }
  .named {
    --thumb: 2.1rem;
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    text-align: left;
  }
  .named > span {
    display: grid;
    font-family: var(--font-card);
    line-height: 1.05;
  }
  .named b {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .facts {
    color: var(--text-soft);
    font-size: var(--text-s);
  }
  i,
  em {
    margin-right: 0.3em;
    color: var(--gold);
    font-style: normal;
  }
  em {
    margin-left: 0.3em;
    color: #ffa89c;
  }
  .step {
    flex: none;
    width: 1.9rem;
    height: 2.1rem;
    border-radius: 0.4rem;
    color: var(--text-soft);
    font-size: 0.75rem;
  }
  .step:hover {
    background: #ffffff1c;
  }
  .copies {
    min-width: 1rem;
    font: 700 1.05rem var(--font-card);
    text-align: center;
  }
  .rest {
    padding: var(--space-2) 0;
  }
  .empty {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    padding: 8rem var(--space-5) 0;
    text-align: center;
  }
  .empty :global(i) {
    font-size: 4rem;
    opacity: 0.5;
  }
  @media (pointer: coarse) {
    .named {
      --thumb: 2.6rem;
    }
    .step {
      width: var(--touch);
      height: 2.6rem;
    }
  }
</style>
