<!-- @component The inspector that is always open. It follows the story, until the player points at something. -->
<script lang="ts">
  import { useSitting } from "./context.svelte";
  import Inspector from "./Inspector.svelte";

  let { compact = false }: { compact?: boolean } = $props();
  const sitting = useSitting();
  const { game } = sitting;
  const view = $derived(game.scene?.view);
  const near = $derived(view?.seats[game.near]);
  const card = $derived(game.card(sitting.inspected?.card ?? near?.hand[0]?.card ?? near?.monsters[0]?.card));

  $effect(() => {
    const piece = game.pieces?.get(game.beat?.pieces[0] ?? "")?.piece;
    const reading = game.several && document.querySelector(".piece:hover, .inspector:hover");
    if (piece && view?.acting !== game.viewer && !reading) sitting.inspect(piece.card, piece.id);
    else if (game.prompt?.kind === "tools") sitting.inspect(game.prompt.card);
  });
</script>

{#if card}
  <Inspector {card} pieceId={sitting.inspected?.piece} {compact} />
{:else}
  <p class="soft">Point at a card to read it.</p>
{/if}
