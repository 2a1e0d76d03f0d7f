<!-- @component Too many choices to read, such as every card's name: a box that narrows them down. -->
<script lang="ts" module>
  export const MOST_TO_READ = 12;
</script>

<script lang="ts">
  import type { Offer } from "./asking.svelte";
  import { useSitting } from "./context.svelte";
  import OfferButton from "./OfferButton.svelte";

  let { offers }: { offers: Offer[] } = $props();
  const { game, asking, hinting } = useSitting();

  const MOST_SHOWN = 60;
  const fold = (text: string) =>
    text
      .normalize("NFD")
      .replace(/[\p{M}'’]/gu, "")
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim()
      .toLowerCase();

  let typed = $state("");
  const sought = $derived(fold(typed));
  const named = $derived(
    offers.map((offer) => ({ offer, name: fold(`${game.card(offer.piece?.card)?.name ?? ""} ${offer.label}`) })),
  );
  const found = $derived.by(() => {
    const rank = ({ offer, name }: (typeof named)[number]) =>
      sought ? [name === sought, name.startsWith(sought)].filter(Boolean).length : Number(hinting.points(offer));
    return named
      .filter(({ name }) => sought.split(" ").every((word) => name.includes(word)))
      .sort((a, b) => rank(b) - rank(a))
      .map(({ offer }) => offer);
  });
  let list: HTMLElement;

  function keydown(event: KeyboardEvent) {
    if (event.key === "Enter" && sought && found[0]) asking.take(found[0]);
    else if (event.key === "ArrowDown" || event.key === "ArrowUp") list.querySelector("button")?.focus();
    else if (event.key === "Escape" && typed) typed = "";
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<div class="finder">
  <input
    type="search"
    placeholder="Type to find one of {offers.length}"
    aria-label="Find a choice"
    autocomplete="off"
    spellcheck="false"
    enterkeyhint="go"
    bind:value={typed}
    onkeydown={keydown}
    {@attach (input) => void (matchMedia("(hover: hover)").matches && input.focus())}
  />
  <div class={["found", { short: offers.every(({ label, hint }) => label.length < 16 && !hint) }]} bind:this={list}>
    {#each found.slice(0, MOST_SHOWN) as offer, place (offer.index)}
      <OfferButton {offer} pictured gold={place === 0 && sought !== ""} />
    {/each}
    <p class="soft small" role="status">
      {#if !found.length}No choice has those words.
      {:else if found.length > MOST_SHOWN}And {found.length - MOST_SHOWN} more. Type to narrow them down.{/if}
    </p>
  </div>
</div>

<style>
  .finder {
    display: flex;
    flex-direction: column;
    gap: 0.35rem;
    min-height: 0;
  }
  /* One height, so that the box stays put while it is typed in. */
  .found {
    display: grid;
    grid-auto-rows: max-content;
    gap: 0.4rem;
    height: min(16rem, 34dvh);
    margin: 0 -6px;
    padding: 6px;
    overflow-y: auto;
  }
  .short {
    grid-template-columns: repeat(auto-fill, minmax(6.6rem, 1fr));
  }
  .found :global(.button) {
    font-size: 0.9rem;
  }
  p {
    grid-column: 1 / -1;
  }
  /* A phone's keyboard hides whatever lies below the box. */
  @media (hover: none) {
    .finder {
      flex-direction: column-reverse;
    }
  }
</style>
