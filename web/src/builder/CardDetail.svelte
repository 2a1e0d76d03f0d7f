<script lang="ts">
  import Card from "../card/Card.svelte";
  import CardText from "../card/CardText.svelte";
  import type { CardInfo } from "../messages";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import { useEditor } from "./editor.svelte";
  import { TITLES } from "./words";

  let { card, poorFit }: { card: CardInfo; poorFit: string } = $props();
  const editor = useEditor();
</script>

{#snippet stepper(side: boolean, place: string)}
  <div class="row" role="group" aria-label="In the {place}">
    <span>In the {place}</span>
    <button class="button square" data-repeats aria-label="One fewer" onclick={() => editor.add(card, -1, side)}>
      <Icon name="minus" />
    </button>
    <output>{editor.copiesOf(card, side)}</output>
    <button class="button square" data-repeats aria-label="One more" onclick={() => editor.add(card, 1, side)}>
      <Icon name="plus" />
    </button>
  </div>
{/snippet}

<Dialog title={card.name} width="40rem" onclose={() => (editor.inspected = null)}>
  <div class="full">
    <div class="portrait"><Card {card} /></div>
    <div class="stack">
      {#if poorFit && editor.use === "horde"}<p class="problem"><b>A poor fit.</b> {poorFit}</p>{/if}
      <CardText {card} />
    </div>
  </div>
  {#snippet footer()}
    {@render stepper(false, TITLES[editor.use])}
    {#if editor.use === "deck"}{@render stepper(true, "Side Deck")}{/if}
  {/snippet}
</Dialog>

<style>
  .full {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-4);
  }
  .portrait {
    width: min(13rem, 42vw);
    height: calc(min(13rem, 42vw) * 7 / 5);
  }
  .stack {
    flex: 1 1 16rem;
  }
  .row {
    margin-left: var(--space-3);
  }
  output {
    min-width: 1.5rem;
    font: 700 var(--text-l) var(--font-card);
    text-align: center;
  }
</style>
