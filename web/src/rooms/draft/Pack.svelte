<!-- @component The cards on offer. Pressing one only chooses it: taking it is a second step. -->
<script lang="ts">
  import Card from "../../card/Card.svelte";
  import { isMonster } from "../../card/facts";
  import type { CardInfo } from "../../messages";
  import { cardToward } from "../arrows";
  import Tags from "../themes/Tags.svelte";

  interface Props {
    cards: CardInfo[];
    /** How many the pack held when it was opened, so that cards keep their size as it empties. */
    size: number;
    passing: "left" | "right";
    chosen: CardInfo | undefined;
    onchoose: (card: CardInfo) => void;
    onpoint: (card: CardInfo | null) => void;
    ontake: () => void;
  }
  let { cards, size, passing, chosen, onchoose, onpoint, ontake }: Props = $props();
  let pack: HTMLElement;
  const rows = $derived(size > 8 ? 3 : 2);
  const gist = (card: CardInfo) => (isMonster(card) && card.kinds.includes("normal") ? card.pendulum_text : card.text);

  export function press(card: CardInfo) {
    goTo(pack.querySelectorAll("button")[cards.indexOf(card)]);
  }

  function goTo(button: HTMLElement | undefined) {
    button?.focus();
    button?.click();
  }

  function keydown(event: KeyboardEvent) {
    const focus = document.activeElement;
    if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
    const next = cardToward(event.key, [...pack.querySelectorAll("button")]);
    if (next) {
      event.preventDefault();
      goTo(next);
    } else if (
      event.key === "Enter" &&
      (event.repeat || focus === document.body || focus?.matches(".pack [aria-pressed=true]"))
    ) {
      event.preventDefault();
      // A key held down must not pick from the packs that follow.
      if (!event.repeat) ontake();
    }
  }

  function choose(card: CardInfo, button: HTMLElement) {
    onchoose(card);
    // On a phone the card's text opens over the foot of the pack.
    requestAnimationFrame(() => button.scrollIntoView({ block: "nearest" }));
  }
</script>

<svelte:window onkeydown={keydown} />

<div
  class={["pack", passing]}
  role="group"
  aria-label="The pack"
  style:--rows={rows}
  style:--columns={Math.min(5, Math.max(3, Math.ceil(size / rows)))}
  bind:this={pack}
  {@attach (cards) => cards.parentElement?.scrollTo(0, 0)}
>
  {#each cards as card (card.key)}
    <button
      aria-pressed={card === chosen}
      onclick={(event) => choose(card, event.currentTarget)}
      onpointermove={(event) => event.pointerType === "mouse" && onpoint(card)}
      onpointerleave={() => onpoint(null)}
    >
      <Card {card} />
      <Tags {card} />
      {#if gist(card)}<span class="gist"><span>{gist(card)}</span></span>{/if}
      {#if card === chosen}<span class="pill">Chosen</span>{/if}
    </button>
  {/each}
</div>

<style>
  .pack {
    --gap: 0.85rem;
    --width: min(
      (100cqw - (var(--columns) + 2) * var(--gap)) / var(--columns),
      (100cqh - (var(--rows) + 1) * var(--gap) - 2px) / var(--rows) * 0.72,
      13rem
    );
    --height: calc(var(--width) / 0.72);
    --gist: 3.15rem;
    display: grid;
    grid-template-columns: repeat(var(--columns), var(--width));
    grid-template-rows: repeat(var(--rows), var(--height));
    grid-auto-rows: var(--height);
    place-content: center;
    gap: var(--gap);
    min-height: 100%;
    padding-block: var(--gap);
    animation: arrive 220ms ease-out;
  }
  .right {
    --from: 2.5rem;
  }
  button {
    --tags-bottom: calc(var(--gist) + 8cqmin + clamp(1.0625rem, 21cqmin, 1.625rem));
    container-type: size;
    position: relative;
    border-radius: 0.375rem;
    scroll-margin: 1rem;
    transition: translate 120ms;
  }
  button:hover {
    translate: 0 -3px;
  }
  button[aria-pressed="true"] {
    outline: none;
    box-shadow: var(--glow);
  }
  button:has(.gist) :global(.card-art) {
    margin-bottom: calc(var(--gist) + 1.6cqmin);
  }
  /* It lies in the gap left above the card's stats. */
  .gist {
    position: absolute;
    inset: auto 4cqmin calc(5.6cqmin + clamp(1.0625rem, 21cqmin, 1.625rem));
    display: grid;
    place-content: center;
    height: var(--gist);
    padding-inline: 3px;
    border-radius: 3px;
    background: #fbf3df;
    color: var(--ink);
    font: 600 0.72rem / 1.03 var(--font-card);
  }
  .gist span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }
  .pill {
    position: absolute;
    bottom: -0.65rem;
    left: 50%;
    translate: -50%;
    background: var(--playable);
  }
  @media (max-width: 899px) {
    .pack {
      --gap: 0.6rem;
      --height: 11.5rem;
      grid-template: none / repeat(auto-fill, minmax(5.9rem, 1fr));
      align-content: start;
      padding: var(--gap);
    }
  }
  @media (max-width: 899px) and (max-height: 640px) {
    .pack {
      --height: 9.6rem;
    }
  }
  @keyframes arrive {
    from {
      opacity: 0;
      translate: var(--from, -2.5rem);
    }
  }
</style>
