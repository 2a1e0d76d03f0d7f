<!-- @component Cards as lines, in order. Pointing at one, or pressing it, reads it. -->
<script lang="ts">
  import { isMonster, sizeWord } from "../card/facts";
  import Thumb from "../card/Thumb.svelte";
  import type { CardInfo } from "../messages";
  import Icon from "../ui/Icon.svelte";
  import { groupOf, tallied } from "./card-order";

  interface Props {
    label: string;
    cards: CardInfo[];
    newest?: CardInfo;
    onpoint: (card: CardInfo | null) => void;
    onpress: (card: CardInfo) => void;
  }
  let { label, cards, newest, onpoint, onpress }: Props = $props();
</script>

<ul class="room-scroll" aria-label={label}>
  {#each tallied(cards) as { card, copies } (card.key)}
    <li>
      <button
        class={groupOf(card)}
        onpointerenter={() => onpoint(card)}
        onpointerleave={() => onpoint(null)}
        onclick={() => onpress(card)}
      >
        <Thumb {card} />
        <span class="name">{copies > 1 ? `${copies} × ` : ""}{card.name}</span>
        {#if card === newest}<span class="pill">New</span>{/if}
        {#if isMonster(card)}<span class="level" role="img" aria-label="{sizeWord(card)} {card.size}">
            <Icon name="star" />{card.size}
          </span>{/if}
        <span class="soft worth">{isMonster(card) ? (card.atk ?? "?") : groupOf(card).slice(0, -1)}</span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    --thumb: 1.7rem;
    display: flex;
    flex-direction: column;
    gap: 3px;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    width: 100%;
    padding-right: 0.4rem;
    border-radius: 0.4rem;
    outline-offset: -3px;
    background: linear-gradient(90deg, var(--wash, #c8662a44), #ffffff0a);
    font: 600 0.9rem / 1 var(--font-card);
    text-align: left;
  }
  button:hover {
    filter: brightness(1.3);
  }
  .Spells {
    --wash: #0f827255;
  }
  .Traps {
    --wash: #b53a8055;
  }
  .name {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .level {
    color: var(--gold);
    white-space: nowrap;
  }
  .level :global(svg) {
    font-size: 0.75em;
  }
  .worth {
    min-width: 1.8rem;
    text-align: right;
  }
  @media (max-width: 899px) {
    ul {
      --thumb: 2.5rem;
    }
    button {
      font-size: 1.05rem;
    }
  }
</style>
