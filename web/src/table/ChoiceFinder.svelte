<!-- @component Too many choices to read, such as every Type: a box that narrows them down. -->
<script lang="ts" module>
  export const MOST_TO_READ = 12;
</script>

<script lang="ts">
  import type { Offer } from "./asking.svelte";
  import { useSitting } from "./context.svelte";
  import Finder, { fold } from "./Finder.svelte";
  import OfferButton from "./OfferButton.svelte";

  let { offers }: { offers: Offer[] } = $props();
  const { game, asking, hinting } = useSitting();

  const MOST_SHOWN = 60;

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
  const more = $derived(
    found.length > MOST_SHOWN ? `And ${found.length - MOST_SHOWN} more. Type to narrow them down.` : "",
  );
</script>

<Finder
  bind:typed
  label="Find a choice"
  placeholder="Type to find one of {offers.length}"
  status={found.length ? more : "No choice has those words."}
  short={offers.every(({ label, hint }) => label.length < 16 && !hint)}
  onenter={() => found[0] && asking.take(found[0])}
>
  {#each found.slice(0, MOST_SHOWN) as offer, place (offer.index)}
    <OfferButton {offer} pictured gold={place === 0 && sought !== ""} />
  {/each}
</Finder>
