<!-- @component Between the fields: the alliances, and who acts after whom. -->
<script lang="ts">
  import { useSitting } from "../table/context.svelte";
  import Emblem from "../ui/Emblem.svelte";
  import Icon from "../ui/Icon.svelte";
  import { useCompany } from "./company.svelte";
  import { seatLook } from "./seats";

  const { game } = useSitting();
  const company = useCompany();
  const scry = $derived(company.scry);
  const order = $derived(company.from(company.acting ?? scry?.opener ?? 0));

  const pair = (seats: readonly number[]) =>
    seats
      .toSorted((a, b) => Number(b === game.viewer) - Number(a === game.viewer))
      .map((seat) => game.name(seat))
      .join(" and ");
</script>

<div class="between">
  <ul aria-label="Alliances">
    {#each company.alliances as seats (seats[0])}
      <li>
        <Emblem name="shaking-hands" />
        <span>{pair(seats)}{scry?.parting.includes(seats[0]) ? ", until this turn ends" : ""}</span>
      </li>
    {/each}
    {#if scry?.offer}
      <li class="offer"><Emblem name="shaking-hands" /><span>{pair([scry.offer.by, scry.offer.to])}?</span></li>
    {/if}
  </ul>
  {#if !game.result}
    <ol aria-label="Order of play">
      {#each order as seat, index (seat)}
        <li style:color={seatLook(seat).colour} aria-current={seat === company.acting || undefined}>
          {#if index}<Icon name="next" />{/if}
          <span>{seat === company.acting ? "Now: " : index ? "" : "First: "}{game.name(seat)}</span>
        </li>
      {/each}
    </ol>
  {/if}
</div>

<style>
  .between,
  ul,
  ol,
  li {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    min-width: 0;
  }
  .between {
    justify-content: space-between;
    gap: var(--space-4);
    padding: 0 var(--space-2);
    font-size: var(--text-s);
    font-weight: 700;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  ul li,
  [aria-current] span {
    padding: 0.15rem 0.65rem 0.2rem;
    border-radius: 1rem;
    background: var(--text);
    color: var(--ink);
  }
  ul .offer {
    border: 1px dashed;
    background: none;
    color: var(--text);
  }
  [aria-current] {
    flex: none;
  }
  [aria-current] span {
    background: var(--gold);
  }
  ol :global(svg) {
    color: var(--text-soft);
    font-size: 0.7rem;
  }
</style>
