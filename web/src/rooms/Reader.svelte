<!-- @component One card in full. On a phone it is a strip, which leaves the other cards in view. -->
<script lang="ts">
  import Card from "../card/Card.svelte";
  import CardText from "../card/CardText.svelte";
  import type { CardInfo } from "../messages";
  import { scrollsByKeyboard } from "../ui/scrolling";
  import Legend from "./themes/Legend.svelte";

  let { card }: { card: CardInfo } = $props();
</script>

{#key card}
  <div class="reader" role="group" aria-label="About {card.name}">
    <div class={["portrait", { wordy: card.text.length + card.pendulum_text.length > 200 }]}><Card {card} /></div>
    <div class="text" {@attach scrollsByKeyboard}><CardText {card} /><Legend {card} /></div>
  </div>
{/key}

<style>
  .reader,
  .text {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.65rem;
  }
  .portrait {
    height: min(17rem, 36dvh);
  }
  .wordy {
    height: min(13rem, 28dvh);
  }
  @media (max-width: 899px) {
    .reader {
      --height: clamp(5.8rem, 25dvh - 3rem, 8.4rem);
      grid-template-columns: calc(var(--height) * 0.7) minmax(0, 1fr);
    }
    .portrait {
      height: var(--height);
    }
    .text {
      --text-s: 0.875rem;
      height: var(--height);
      overflow-y: auto;
    }
  }
</style>
