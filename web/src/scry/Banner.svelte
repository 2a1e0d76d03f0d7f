<!-- @component Whose action it is, what is happening, and whether the action point is spent. -->
<script lang="ts">
  import Bubble from "../table/Bubble.svelte";
  import { useSitting } from "../table/context.svelte";
  import { PHASES } from "../table/places";
  import SeatAvatar from "../table/SeatAvatar.svelte";
  import Icon from "../ui/Icon.svelte";
  import { narrow } from "../ui/layout";
  import { useCompany } from "./company.svelte";

  const { game } = useSitting();
  const company = useCompany();
  const { acting, scry } = $derived(company);

  const heading = $derived.by(() => {
    if (game.result) return "The game is over";
    if (acting === null) return `${PHASES[game.scene?.view.phase ?? "draw"]} Phase`;
    return `${acting === game.viewer ? "Your" : `${game.name(acting)}’s`} ${scry ? "action" : "turn"}`;
  });
  // On a phone the words go by the hand instead, where there is room for them.
  const spans = $derived.by(() => {
    const view = game.scene?.view;
    // After a reload nothing has been said yet, but the log knows what an attack or a chain is about.
    const said = game.speech ?? (view?.attack || view?.chain.length ? game.log.at(-1) : null);
    return !narrow.current && said && said.acting === view?.acting ? said.spans : [];
  });
</script>

<div class="banner">
  {#if acting !== null && !narrow.current}<SeatAvatar seat={acting} />{/if}
  <Bubble {heading} {spans}>
    {#if scry && acting !== null}
      <span class={["point", { spent: !scry.point }]}>
        <Icon name="bolt" />{narrow.current ? "Point" : "Action point"}
        {scry.point ? "ready" : "spent"}
      </span>
    {/if}
  </Bubble>
</div>

<style>
  .banner {
    --avatar: 2.7rem;
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-3);
    min-width: 0;
  }
  .banner > :global(.bubble) {
    flex: 1;
    min-width: 0;
  }
  .point {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.3rem;
    padding: 0.25rem 0.65rem 0.3rem;
    border: 1px solid var(--ink);
    border-radius: 1rem;
    background: #0b0d1e;
    color: var(--gold);
    font-size: var(--text-s);
    font-weight: 700;
    white-space: nowrap;
  }
  .spent {
    border-style: dashed;
    background: none;
    color: #55452a;
  }
  .spent > :global(svg) {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  @media (max-width: 899px) {
    .banner > :global(.bubble::before) {
      display: none;
    }
    .point {
      gap: 2px;
      padding-inline: 0.4rem;
      font-size: 0.75rem;
    }
  }
</style>
