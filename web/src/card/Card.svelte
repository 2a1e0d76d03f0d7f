<!-- @component A face-up card, at whatever size its parent has. `now` gives a monster's stats on the field. -->
<script lang="ts">
  import type { Arrow, CardInfo, MonsterView, PieceView } from "../messages";
  import Emblem from "../ui/Emblem.svelte";
  import Icon from "../ui/Icon.svelte";

  import { frameOf, isMonster, ORIGINS, signed, spoken, tintOf } from "./facts";
  import Picture from "./Picture.svelte";

  interface Props {
    card: CardInfo;
    now?: MonsterView | null;
    position?: PieceView["position"];
    /** Link Arrows point away from a card's controller, so those across the table are turned round. */
    opposite?: boolean;
    /** In a Spell/Trap Zone, where a monster's stats mean nothing. */
    asSpell?: boolean;
    /** What pressing it does, said before its name. */
    verb?: string;
  }
  let { card, now = null, position = null, opposite = false, asSpell = false, verb = "" }: Props = $props();

  const COMPASS: Arrow[] = ["top", "top-right", "right", "bottom-right", "bottom", "bottom-left", "left", "top-left"];
  const monster = $derived(now !== null || (isMonster(card) && !asSpell));
  const link = $derived(card.kinds.includes("link"));
  const attribute = $derived(now?.attribute ?? card.attribute);
  const size = $derived(now?.size ?? card.size);
  const boost = $derived.by(() => {
    const printed = now?.sum[0];
    if (!now || !printed) return 0;
    return position === "defense" ? (now.defense ?? 0) - printed.defense : now.atk - printed.atk;
  });
  const turns = $derived(card.arrows.map((arrow) => (COMPASS.indexOf(arrow) / 4 + (opposite ? 1 : 0)) * Math.PI));
</script>

<span
  class={["card", { "is-pendulum": card.kinds.includes("pendulum") }]}
  role="img"
  aria-label={`${verb} ${spoken(card, now)}`.trim()}
  data-kind={frameOf(card)}
  data-attribute={attribute?.toLowerCase() ?? tintOf(card)}
  data-position={position}
>
  <span class="card-face">
    <span class={["card-name", { "is-long": card.name.length > 22 }]}><span>{card.name}</span></span>
    <span class="card-art">
      <Picture {card} />
      {#if monster && !link}<span class="card-level" style:--level={Math.min(size, 8)}>{size}</span>{/if}
      {#if attribute}
        <span class="card-attribute"><Icon name={attribute} /><span>{attribute}</span></span>
      {/if}
      {#if card.scale !== null}<span class="card-scale">{card.scale}</span>{/if}
      {#if card.origin !== "printed"}<span class="card-origin">{ORIGINS[card.origin]}</span>{/if}
      {#if boost}<span class={["card-boost", { "is-drop": boost < 0 }]}>{signed(boost)}</span>{/if}
      {#if !card.automatic}<span class="card-assisted"><Emblem name="hand" /><span>Assisted</span></span>{/if}
    </span>
    {#if monster}
      <span class="card-stats">
        <span class="card-atk"><Icon name="sword" />{now?.atk ?? card.atk ?? "?"}</span>
        <span class="card-def">
          {#if link}L-{size}{:else}<Icon name="shield" />{now?.defense ?? card.defense ?? "?"}{/if}
        </span>
      </span>
    {:else}
      <span class="card-kind">
        {!isMonster(card) ? frameOf(card) : card.scale === null ? "Spell" : `Scale ${card.scale}`}
      </span>
    {/if}
  </span>
  {#each turns as turn (turn)}
    <span
      class="card-arrow"
      style:--turn="{turn}rad"
      style:--across={Math.round(Math.sin(turn))}
      style:--down={-Math.round(Math.cos(turn))}
    ></span>
  {/each}
  {#if position === "defense"}<span class="card-tag"><Icon name="shield" />Defense</span>{/if}
</span>

<style>
  .card-origin {
    position: absolute;
    inset: 50% auto auto 0;
    max-width: 100%;
    padding: 1px 4px 2px 2px;
    overflow: hidden;
    border-radius: 0 0.375rem 0.375rem 0;
    background: var(--gold);
    color: var(--ink);
    font-size: clamp(var(--text-xs), 7cqmin, 0.9375rem);
    font-weight: 700;
  }
  /* Clear of the Scale. */
  .is-pendulum .card-origin {
    inset: 50% 0 auto auto;
    padding-inline: 4px 2px;
    border-radius: 0.375rem 0 0 0.375rem;
  }
</style>
