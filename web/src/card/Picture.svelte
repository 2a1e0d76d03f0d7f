<!-- @component A card's emblem, covered by its artwork once there is some. -->
<script lang="ts">
  import type { CardInfo } from "../messages";
  import { fetchArt, knownArt } from "./art";
  import { emblemOf } from "./emblems";

  let { card }: { card: CardInfo } = $props();
  const passcode = $derived(card.passcode);
  let source = $derived(knownArt(passcode));

  $effect(() => {
    const wanted = passcode;
    let current = true;
    if (wanted > 0 && card.origin !== "custom") void fetchArt(wanted).then((found) => current && (source = found));
    return () => (current = false);
  });
</script>

{#if source}
  <img class="card-picture" src={source} alt="" draggable="false" />
{:else}
  <span class="card-emblem" style:--emblem={emblemOf(card)}></span>
{/if}
