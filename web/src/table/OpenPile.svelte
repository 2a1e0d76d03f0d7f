<!-- @component A pile, spread out. Cards that can be played come first; then the newest. -->
<script lang="ts">
  import CardSheet from "./CardSheet.svelte";
  import { useSitting } from "./context.svelte";
  import OfferButton from "./OfferButton.svelte";
  import { PLACE_NAMES, type PileName } from "./places";

  let { seat, name }: { seat: number; name: PileName } = $props();
  const { game, asking } = useSitting();

  const owner = $derived(game.scene?.view.seats[seat]);
  const playable = (id: string) => Number(asking.byMenu && asking.forPiece(id).length > 0);
  const pieces = $derived((owner?.[name] ?? []).toReversed().sort((a, b) => playable(b.id) - playable(a.id)));
  let chosen = $derived(pieces[0]?.id ?? "");
</script>

{#snippet moves()}
  {#each asking.forPiece(chosen) as offer, index (offer.index)}
    <OfferButton {offer} gold={index === 0} pictured />
  {:else}
    <p class="soft">Pick a glowing card to play it.</p>
  {/each}
{/snippet}

<CardSheet
  title="{seat === game.viewer ? 'Your' : `${owner?.name}’s`} {name === 'banished'
    ? 'banished cards'
    : PLACE_NAMES[name]} · {pieces.length}"
  groups={[{ name: "", pieces }]}
  selected={(piece) => piece.id === chosen && playable(piece.id) > 0}
  ontap={(piece) => (chosen = piece.id)}
  onclose={() => (asking.pile = null)}
  footer={asking.forPile(seat, name).length ? moves : undefined}
/>
