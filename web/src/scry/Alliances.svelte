<!-- @component Whom to offer an alliance, or whether to end one. -->
<script lang="ts">
  import { count } from "../card/facts";
  import { useSitting } from "../table/context.svelte";
  import SeatAvatar from "../table/SeatAvatar.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { useCompany } from "./company.svelte";

  const sitting = useSitting();
  const { game, asking } = sitting;
  const company = useCompany();
  const close = () => (sitting.sheet = null);

  $effect(() => {
    if (!asking.alliances.length) close();
  });
</script>

<Dialog title="Alliances" width="27rem" onclose={close}>
  <div class="stack">
    <p class="soft small">
      Allies are not each other’s opponents. Either may end an alliance, from the next turn. It costs no action point,
      and the most LP still wins alone.
    </p>
    {#each asking.alliances as offer (offer.index)}
      {const seat = $derived(offer.seat ?? company.ally(game.near) ?? game.near)}
      <button class="button" data-verb={offer.verb} onclick={() => asking.take(offer)}>
        <SeatAvatar {seat} />
        <span>
          {offer.label}
          <small>
            {company.ordinal(seat)} with {company.lp(seat)} LP ·
            {count(game.scene?.view.seats[seat]?.monsters.length ?? 0, "monster")}
          </small>
        </span>
      </button>
    {/each}
  </div>
</Dialog>

<style>
  .button {
    --avatar: 2.4rem;
    justify-content: start;
    padding: var(--space-2) var(--space-3);
    text-align: left;
  }
  small {
    display: block;
    margin-top: 2px;
    font-weight: 500;
  }
</style>
