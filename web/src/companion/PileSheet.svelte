<!-- @component The Horde's GY or banished cards, newest first. The player's cards may reach into the GY. -->
<script lang="ts">
  import { isMonster } from "../card/facts";
  import Thumb from "../card/Thumb.svelte";
  import type { PieceView, Saying } from "../messages";
  import { usePaper } from "./context.svelte";

  let { pieces, reachable, onclose }: { pieces: PieceView[]; reachable: boolean; onclose: () => void } = $props();
  const { companion, game } = usePaper();

  const say = async (deed: Saying["deed"], { id }: PieceView) => (await companion.say(deed, [id])) && onclose();
</script>

{#if companion.problem}<p class="problem" role="alert">{companion.problem}</p>{/if}
<ul>
  {#each pieces.toReversed() as piece (piece.id)}
    {const card = $derived(game.card(piece.card))}
    <li>
      <Thumb {card} />
      <span>
        <b>{card?.name ?? "Face-down"}</b>
        {#if card && isMonster(card)}<span class="soft small">{card.atk ?? "?"} / {card.defense ?? "–"}</span>{/if}
      </span>
      {#if reachable}
        {#if card && isMonster(card)}
          <button class="button" onclick={() => say({ type: "take", lasting: "for good" }, piece)}>Take</button>
        {/if}
        <button class="button" onclick={() => say({ type: "remove", fate: "banish" }, piece)}>Banish</button>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    --thumb: 2.4rem;
    display: grid;
    gap: var(--space-2);
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  li > span {
    display: grid;
    flex: 1;
    line-height: 1.1;
  }
  .button {
    padding-inline: var(--space-2);
    font-size: var(--text-m);
  }
</style>
