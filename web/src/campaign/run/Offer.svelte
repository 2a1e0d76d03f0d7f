<!-- @component Spoils, a hoard or a stop: pick one thing, or move on. -->
<script lang="ts">
  import Card from "../../card/Card.svelte";
  import type { Fixture } from "../../card/emblems";
  import type { RunOffer, RunOption, RunView } from "../../messages";
  import { play, wake } from "../../sound/speaker";
  import Emblem from "../../ui/Emblem.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { wordsOf } from "../cards";
  import CardsSheet from "../CardsSheet.svelte";
  import Medallion from "../Medallion.svelte";
  import { SCENES } from "../words";
  import type { Journey } from "./journey.svelte";
  import "../../hall/tiles.css";

  let { journey, run, offer }: { journey: Journey; run: RunView; offer: RunOffer } = $props();
  const scene = $derived(SCENES[offer.kind]);
  const beaten = $derived(offer.kind === "spoils" || offer.kind === "hoard" ? run.fights.at(-1) : undefined);
  let index = $derived(offer.options.length === 1 ? 0 : -1);
  const chosen = $derived(offer.options[index]);
  let picking = $state(false);

  function deedOf({ deed }: RunOption): { name: string; text: string; emblem: Fixture } {
    if (deed === "remove") {
      return { name: "Remove a card", text: "You will draw the rest more often.", emblem: "card-burn" };
    }
    if (deed === "copy") return { name: "Copy a card", text: "Its twin joins your deck.", emblem: "mirror-mirror" };
    return { name: offer.kind === "camp" ? "Rest" : "Drink", text: "Win back LP.", emblem: "hearts" };
  }

  function verbOf(option: RunOption): string {
    const thing = option.card ?? option.keepsake;
    return thing ? `${option.deed ? "Trade for" : "Take"} ${thing.name}` : deedOf(option).name;
  }

  function take(card: number | null = null) {
    wake();
    play(chosen?.keepsake ? "link" : (chosen?.lp ?? 0) > 0 ? "heal" : chosen?.card ? "summon" : "card");
    void journey.move("take", index, card);
  }
</script>

<main class="land" data-attribute={scene.tint}>
  <div class="words">
    {#if beaten}<p class="eyebrow">You beat {beaten.foe.replace(/^(The )?/, "the ")}</p>{/if}
    {#if scene.sight}<p class="eyebrow">{scene.sight}</p>{/if}
    <h1 class="title">{scene.name}</h1>
    <p>{scene.promise}</p>
  </div>
  <div class={["options", { many: offer.options.length > 4 }]} role="radiogroup" aria-label={scene.promise}>
    {#each offer.options as option, at (at)}
      {const deed = $derived(deedOf(option))}
      <label class={["tile", { barred: option.hindrance, round: !option.card }]} style:--at={at}>
        <input
          class="unseen"
          type="radio"
          name="option"
          disabled={option.hindrance !== null}
          checked={at === index}
          onchange={() => (index = at)}
        />
        {#if option.card}
          <span class="picture"><Card card={option.card} /></span>
        {:else}
          <Medallion of={option.keepsake ?? deed.emblem} tint={option.keepsake ? undefined : scene.tint} />
        {/if}
        <span class="about">
          {#if option.was_a_shield}<span class="pill"><Emblem name="broken-shield" /> Its Shield</span>{/if}
          <b class={{ again: option.card }}>{(option.card ?? option.keepsake ?? deed).name}</b>
          <span class="text">{option.card ? wordsOf(option.card) : (option.keepsake ?? deed).text}</span>
          {#if option.lp}
            <span class={["lp", { paid: option.lp < 0 }]}>{option.lp < 0 ? "Pay " : "+"}{Math.abs(option.lp)} LP</span>
          {:else if !(option.card || option.keepsake || option.deed)}
            <span class="soft">Your LP are full already.</span>
          {/if}
          {#if option.hindrance}<span class="soft">{option.hindrance}</span>{/if}
        </span>
        <span class="medal"><Icon name="check" /></span>
      </label>
    {/each}
  </div>
  <div class="ways">
    <button class="button" disabled={journey.busy} onclick={() => journey.move("leave")}>{scene.leave}</button>
    <button
      class={["button take", { gold: chosen }]}
      disabled={!chosen || journey.busy}
      onclick={() => (chosen?.deed ? (picking = true) : take())}
    >
      {chosen ? verbOf(chosen) : `Choose 1 of ${offer.options.length}`}
    </button>
  </div>
</main>

{#if picking && chosen}
  <CardsSheet
    title={chosen.card ? `Which will you give for ${chosen.card.name}?` : deedOf(chosen).name}
    cards={run.deck}
    verb={chosen.card ? "Give" : chosen.deed === "copy" ? "Copy" : "Remove"}
    onpick={take}
    onclose={() => (picking = false)}
  />
{/if}

<style>
  main {
    --sun: 50% 45%;
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: space-evenly;
    gap: var(--space-4);
    padding: var(--space-4);
    border: 2px solid #a87c30;
    border-radius: 1.4rem;
    box-shadow: inset 0 0 4rem #000c;
  }
  .words {
    font-size: var(--text-l);
    text-align: center;
  }
  .options {
    display: flex;
    justify-content: center;
    gap: var(--space-4);
  }
  .many {
    gap: var(--space-2);
  }
  .tile {
    flex: 0 1 13rem;
    gap: var(--space-2);
    padding: var(--space-2);
    background: #0e1126d9;
    animation: dealt 350ms calc(var(--at) * 70ms) ease-out backwards;
    transition: translate 150ms;
  }
  .tile:has(:checked) {
    translate: 0 -0.5rem;
  }
  .round {
    --medallion: 8rem;
    flex-basis: 17rem;
    align-items: center;
    gap: var(--space-4);
    padding: var(--space-5) var(--space-4);
    text-align: center;
  }
  .barred {
    filter: grayscale(1);
    cursor: default;
  }
  .picture {
    aspect-ratio: 5 / 7;
  }
  .about {
    display: grid;
    gap: var(--space-1);
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .text {
    font-size: var(--text-s);
    line-height: 1.2;
    white-space: pre-line;
  }
  .round .text {
    font-size: var(--text-m);
  }
  b {
    color: var(--gold);
    font: 700 var(--text-l) / 1.2 var(--font-display);
  }
  .again {
    display: none;
  }
  .pill {
    justify-self: start;
    background: var(--horde);
  }
  .lp {
    color: var(--boost);
    font: 700 1.5rem var(--font-card);
  }
  .paid {
    color: var(--horde);
  }
  .ways {
    display: flex;
    justify-content: center;
    gap: var(--space-3);
  }
  .ways .button {
    min-height: 3.2rem;
  }
  .take {
    flex: 0 1 20rem;
  }
  .take:not(.gold) {
    border-style: dashed;
    background: #0e1126;
    color: var(--text-soft);
    box-shadow: none;
    opacity: 1;
  }
  @keyframes dealt {
    from {
      opacity: 0;
      translate: 0 2rem;
    }
  }
  @media (max-width: 899px) {
    main {
      --text-hero: 2.2rem;
      justify-content: start;
      padding: var(--space-3) var(--space-3) 0;
    }
    .words {
      font-size: var(--text-m);
    }
    .options {
      flex-direction: column;
      gap: var(--space-2);
    }
    .tile {
      --medallion: 4.5rem;
      flex: none;
      flex-direction: row;
      align-items: center;
      gap: var(--space-3);
      text-align: left;
    }
    .tile:has(:checked) {
      translate: none;
    }
    .picture {
      flex: 0 0 5.4rem;
    }
    .again {
      display: block;
      font: 700 1rem / 1.2 var(--font-ui);
    }
    .ways {
      position: sticky;
      bottom: 0;
      margin: auto calc(-1 * var(--space-3)) 0;
      padding: var(--space-3);
      border-radius: 0 0 1.3rem 1.3rem;
      background: #0c0b1c;
    }
    .take {
      flex: 1;
    }
  }
</style>
