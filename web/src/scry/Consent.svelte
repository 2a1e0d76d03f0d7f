<!-- @component A request to undo, which everyone at the table must agree to. -->
<script lang="ts">
  import { useSitting } from "../table/context.svelte";
  import SeatAvatar from "../table/SeatAvatar.svelte";

  const { game } = useSitting();
  const request = $derived(game.latest?.undo);
  const own = $derived(request?.seat === game.viewer);
  const undecided = $derived(new Intl.ListFormat("en").format(request?.undecided.map((seat) => game.name(seat)) ?? []));
</script>

{#if request}
  <section class="panel consent" role="alert">
    <SeatAvatar seat={request.seat} />
    <p>
      {#if request.wrong}
        {const { card, first_undone } = $derived(request.wrong)}
        <b>{own ? "You say" : `${game.name(request.seat)} says`} that {card ?? "a hidden card"} went wrong.</b>
        <span class="small">
          {first_undone ? `The game would go back to before “${first_undone}”` : "Nothing in the log would be undone."}
          The card would be played by hand from there on, and the host would get a report that shows every hidden card.
        </span>
      {:else}
        <b>{own ? "You ask to undo your" : `${game.name(request.seat)} asks to undo their`} last move.</b>
      {/if}
      {#if !request.undecided.includes(game.viewer ?? -1)}Waiting for {undecided}.{/if}
    </p>
    <div class="row">
      {#if own}
        <button class="button" data-key="x" onclick={() => game.command("decline")}>
          Never mind <kbd aria-hidden="true">X</kbd>
        </button>
      {:else if request.undecided.includes(game.viewer ?? -1)}
        <button class="button gold" data-key="o" onclick={() => game.command("agree")}>
          Allow it <kbd aria-hidden="true">O</kbd>
        </button>
        <button class="button" data-key="x" onclick={() => game.command("decline")}>
          Refuse <kbd aria-hidden="true">X</kbd>
        </button>
      {/if}
    </div>
  </section>
{/if}

<style>
  .consent {
    --avatar: 2.4rem;
    position: absolute;
    top: var(--space-2);
    left: 50%;
    z-index: 45;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: var(--space-2) var(--space-3);
    width: min(38rem, 96%);
    padding: var(--space-3);
    translate: -50%;
    border: 2px solid var(--gold);
    box-shadow: 0 0.5rem 2rem #000;
  }
  p {
    flex: 1 1 14rem;
  }
  span {
    display: block;
  }
</style>
