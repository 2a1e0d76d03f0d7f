<!-- @component The open question, by the hand. Whatever cannot be picked on the table is a button here. -->
<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import Card from "../card/Card.svelte";
  import type { Prompt } from "../messages";
  import Icon from "../ui/Icon.svelte";
  import { narrow } from "../ui/layout";
  import { scrollsByKeyboard } from "../ui/scrolling";
  import Advice from "./Advice.svelte";
  import ChoiceFinder, { MOST_TO_READ } from "./ChoiceFinder.svelte";
  import { useSitting } from "./context.svelte";
  import HintButton from "./HintButton.svelte";
  import NameFinder from "./NameFinder.svelte";
  import NumberPicker from "./NumberPicker.svelte";
  import OfferButton from "./OfferButton.svelte";
  import Tools from "./Tools.svelte";

  interface Props {
    prompt: Prompt;
    height?: number;
    above?: Snippet;
    /** Goes beside the title. */
    aside?: Snippet;
  }
  let { prompt, height = $bindable(0), above, aside }: Props = $props();
  const sitting = useSitting();
  const { game, asking, hinting } = sitting;
  $effect(() => hinting.keepAsking());

  const kind = $derived(prompt.kind);
  const onlyResponse = $derived(kind === "chain" && asking.offers.length === 1 ? asking.offers[0] : undefined);
  const cardKey = $derived(onlyResponse?.piece?.card ?? prompt.card);
  const card = $derived(game.card(cardKey));
  const buttons = $derived(
    onlyResponse
      ? [onlyResponse]
      : kind === "chain"
        ? asking.offers
        : asking.buttons.filter((offer) => offer.verb !== "tool"),
  );
  const listed = $derived(
    kind !== "move" &&
      (prompt.any_name ||
        buttons.length > 2 ||
        (buttons.length > 1 && buttons.some((offer) => offer.piece || offer.label.length > 18))),
  );
  const firstZone = $derived(kind === "zone" && !asking.several ? asking.offers[0] : undefined);
  // Gold invites a press, so ending the turn is gold only once the cards have had theirs.
  const cardsWait = $derived(
    asking.offers.some(({ verb, costs_point }) => costs_point || verb === "summon" || verb === "attack"),
  );
  const spent = $derived(game.scene?.scry?.point === false);
  const main = $derived(
    onlyResponse ??
      [spent ? "pass" : "battle", "end", "main2", "pass", "yes", "done", "player"]
        .map((verb) => asking.forVerb(verb))
        .find(Boolean),
  );
  const pointing = $derived.by(() => {
    if (!game.several || kind !== "cards" || buttons.length || asking.needsTray || asking.several) return "";
    const [cards, players] = [asking.offers.some((offer) => offer.piece), asking.forVerb("player")];
    return `Pick a glowing ${[cards && "card", players && "player"].filter(Boolean).join(" or ")}.`;
  });
  let stays = $state(false);
  $effect(() => {
    if (!prompt.passes_soon || stays || !(asking.menu || asking.pile || sitting.sheet === "alliances")) return;
    stays = true;
    untrack(() => game.nudge("stay"));
  });
  const mayPass = $derived(prompt.least === 0 && kind !== "number" && !asking.several);
</script>

<section class="question" aria-label="Your choice" bind:offsetHeight={height}>
  {@render above?.()}
  <div class="about">
    {#if card && !narrow.current && kind !== "tools"}
      <button class="subject" tabindex="-1" onclick={() => sitting.study(cardKey)}>
        <Card {card} verb="Inspect" />
      </button>
    {/if}
    <div class="words">
      <header class={{ crowded: aside }}>
        <div class="asks">
          <h2>{prompt.title}</h2>
          {#if kind === "tools" && card}
            <p class="printed" {@attach scrollsByKeyboard}>
              {[card.pendulum_text, card.text].filter(Boolean).join("\n")}
            </p>
          {:else if hinting.thinking || hinting.hint}
            <Advice />
          {:else}
            <p {@attach scrollsByKeyboard}>
              {stays ? "Take your time, then pass." : prompt.detail || onlyResponse?.hint}
            </p>
          {/if}
        </div>
        <HintButton />
        {@render aside?.()}
        {#if narrow.current && (listed || kind === "tools")}
          <button
            class="button square quiet"
            aria-label={asking.folded ? "Show the choices" : "See the board"}
            onclick={() => (asking.folded = !asking.folded)}
          >
            <Icon name={asking.folded ? "up" : "down"} />
          </button>
        {/if}
      </header>
      {#if kind === "tools" && narrow.current && !asking.folded}<Tools />{/if}
      {#if prompt.any_name && !asking.folded}
        <NameFinder offers={buttons} />
      {:else if listed && !asking.folded && buttons.length > MOST_TO_READ}
        <ChoiceFinder offers={buttons} />
      {:else if listed && !asking.folded}
        <div
          class={["list", { short: buttons.every((offer) => offer.label.length < 16 && !offer.hint && !offer.piece) }]}
        >
          {#each buttons as offer (offer.index)}<OfferButton {offer} pictured />{/each}
        </div>
      {/if}
      <div class="answers">
        {#if kind === "number"}<NumberPicker
            least={prompt.least}
            most={prompt.most}
            onpick={(amount) => game.answer([amount])}
          />{/if}
        {#if !listed}
          {#each buttons as offer (offer.index)}
            <OfferButton
              {offer}
              hinted={kind === "choice"}
              gold={offer === main && !cardsWait}
              byDefault={offer === main && kind !== "move" && kind !== "tools"}
            />
          {/each}
        {/if}
        {#if pointing}<p class="pointing">{pointing}</p>{/if}
        {#if firstZone}
          <button class="button gold" data-default onclick={() => asking.take(firstZone)}>
            Any zone {#if !hinting.hint?.picks}<kbd aria-hidden="true">Enter</kbd>{/if}
          </button>
        {/if}
        {#if asking.needsTray}
          <button class="button gold" data-default onclick={() => (asking.folded = false)}>Show the cards</button>
        {:else if asking.several}
          <button
            class="button gold"
            data-confirm
            data-default={asking.ready || null}
            disabled={!asking.ready}
            onclick={() => asking.confirm()}
          >
            Confirm · {asking.tally}
          </button>
        {/if}
        {#if mayPass}
          <button class={["button", { "is-hinted": hinting.passes }]} data-pass onclick={() => game.answer([])}>
            {kind === "chain" ? "Not now" : prompt.chosen.length ? "That’s all" : "Skip this"}
            {#if kind === "chain" && !prompt.can_cancel}<kbd aria-hidden="true">Esc</kbd>{/if}
          </button>
        {/if}
        {#if mayPass && kind === "chain" && !prompt.can_cancel && asking.offers.some((offer) => offer.piece)}
          <button
            class="button quiet"
            data-mute
            data-key="q"
            title="Do not ask about {onlyResponse ? 'this card' : 'these cards'} again this turn (Q)"
            onclick={() => game.answer([], { mute: true })}
          >
            Not this turn
          </button>
        {/if}
        {#if prompt.can_cancel}
          <button class={["button", { quiet: prompt.any_name }]} onclick={() => game.command("cancel")}>
            Cancel <kbd aria-hidden="true">Esc</kbd>
          </button>
        {/if}
      </div>
    </div>
  </div>
</section>

<style>
  /* It grows upward from its place when a question needs the room. */
  .question {
    position: absolute;
    inset: auto 0 0;
    z-index: 12;
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    min-height: 100%;
    max-height: 72dvh;
    padding: 0.55rem var(--space-3) 0.7rem;
    border: 2px solid var(--playable);
    border-radius: var(--radius);
    background: linear-gradient(160deg, #12393c, #141830 70%);
    box-shadow:
      0 0 1.2rem #5cf5d02e,
      var(--shadow);
  }
  .about {
    display: flex;
    flex: 1;
    gap: var(--space-3);
    min-height: 0;
  }
  .subject {
    flex: none;
    align-self: end;
    width: 4.8rem;
    height: 6.5rem;
  }
  .words {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: space-between;
    gap: 0.35rem;
    min-width: 0;
  }
  header {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: var(--space-2);
  }
  .asks {
    flex: 1;
    min-width: 0;
  }
  h2 {
    font-size: 1.1rem;
    line-height: 1.15;
  }
  p {
    max-height: 6em;
    margin-top: 2px;
    overflow-y: auto;
    color: #dfe6f2;
    font-size: 0.875rem;
    line-height: 1.2;
  }
  .printed {
    max-height: 5.4em;
    padding: var(--space-1) var(--space-2);
    border-radius: 0.4rem;
    background: #fbf3df;
    color: var(--ink);
    font-size: var(--text-s);
    white-space: pre-line;
  }
  .answers {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  .answers > :global(.button) {
    flex: 1 1 auto;
    min-height: 2.6rem;
    padding-inline: 0.6rem;
  }
  .answers > [data-mute] {
    flex-grow: 0;
    font-size: var(--text-s);
  }
  .pointing {
    flex: 3 1 auto;
    align-self: center;
    color: var(--playable);
    font-weight: 700;
  }
  .list {
    display: grid;
    gap: 0.4rem;
    min-height: 0;
    margin: 0 -6px;
    padding: 6px;
    overflow-y: auto;
  }
  .list :global(.button) {
    font-size: 0.9rem;
  }
  .short {
    grid-template-columns: repeat(auto-fit, minmax(6.6rem, 1fr));
  }
  @media (max-width: 899px) {
    p {
      max-height: 3.7em;
      font-size: var(--text-s);
    }
    /* The buttons beside the title leave the words below it the whole width. */
    .crowded:has(:global(.slim)) {
      flex-wrap: wrap;
      align-items: center;
      gap: 0 0.35rem;
    }
    .crowded:has(:global(.slim)) .asks {
      display: contents;
    }
    .crowded:has(:global(.slim)) h2 {
      flex: 1;
    }
    .crowded:has(:global(.slim)) p {
      order: 1;
      width: 100%;
    }
    .printed {
      max-height: 9em;
    }
    h2 {
      font-size: 1rem;
    }
  }
</style>
