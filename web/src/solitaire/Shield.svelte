<!-- @component A Shield, drawn as one so that nobody takes it for a card on the field. It fills its parent. -->
<script lang="ts">
  import { emblemOf, emblemUrl } from "../card/emblems";
  import { isMonster, tintOf } from "../card/facts";
  import type { CardInfo } from "../messages";

  let { card, broken = false }: { card?: CardInfo; broken?: boolean } = $props();
</script>

<span class={["shield", { broken, plain: !card }]} data-attribute={card && tintOf(card)}>
  {#if broken}
    <svg viewBox="0 0 100 120" aria-hidden="true">
      <path
        d="M42 6Q24 18 0 22L6 64Q14 98 46 118L40 88 52 66 36 44 48 26zM58 6Q76 18 100 22L94 64Q86 98 56 118L52 88 64 66 48 44 60 26z"
      />
    </svg>
  {:else}
    <span class="rim"></span>
    <span class="boss">
      <span class="card-emblem" style:--emblem={card ? emblemOf(card) : emblemUrl("warlord-helmet")}></span>
    </span>
    {#if card}
      <span class="plate">
        <span>{card.name}</span>
        {#if isMonster(card)}<b>{card.atk ?? 0} / {card.defense ?? 0}</b>{/if}
      </span>
    {/if}
  {/if}
</span>

<style>
  .shield {
    container-type: size;
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    filter: drop-shadow(0 3px 4px #000a);
    --outline: polygon(
      50% 0,
      62% 6%,
      80% 11%,
      100% 14%,
      100% 48%,
      97% 60%,
      90% 72%,
      79% 83%,
      65% 93%,
      50% 100%,
      35% 93%,
      21% 83%,
      10% 72%,
      3% 60%,
      0 48%,
      0 14%,
      20% 11%,
      38% 6%
    );
  }
  .plain {
    --shine: #ffe2a0;
    --sky: #c22f3a;
    --depth: #5c0f1c;
  }
  .rim,
  .boss {
    position: absolute;
    clip-path: var(--outline);
  }
  .rim {
    inset: 0;
    background: linear-gradient(150deg, #fff0bd, #d99c2c 55%, #8a5a14);
  }
  .boss {
    inset: 6% 7% 7%;
    background:
      linear-gradient(90deg, #fff2 50%, #0000 50%), radial-gradient(circle at 50% 35%, var(--sky), var(--depth));
  }
  .card-emblem {
    inset: 16% 15% 24%;
  }
  .shield:not(.plain) .card-emblem {
    inset: 10% 20% 42%;
  }
  .plate {
    position: absolute;
    bottom: 0;
    left: 50%;
    display: grid;
    width: var(--plate, 140%);
    padding: 1px 2px 2px;
    translate: -50%;
    border: 1px solid var(--gold);
    border-radius: 0.3rem;
    background: #12101c;
    font: 600 var(--text-xs) / 1.05 var(--font-card);
    text-align: center;
    white-space: nowrap;
  }
  .plate span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .plate b {
    font-size: clamp(var(--text-xs), 21cqw, 0.95rem);
    white-space: normal;
  }
  svg {
    width: 100%;
    height: 100%;
    fill: #ffffff14;
    stroke: #ffffff4d;
    stroke-width: 2;
    overflow: visible;
  }
</style>
