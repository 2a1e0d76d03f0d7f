<script lang="ts">
  import { prefersReducedMotion, Tween } from "svelte/motion";
  import { signed } from "../card/facts";
  import { useSitting } from "./context.svelte";

  /** `plain` is the number alone, at the size `--lp-size`. */
  let { seat, lp, plain = false }: { seat: number; lp: number; plain?: boolean } = $props();
  const { game } = useSitting();

  const FULL_BAR = 8000;
  const shown = Tween.of(() => lp, { duration: () => (prefersReducedMotion.current ? 0 : 450) });
  let change = $state.raw<{ amount: number } | null>(null);

  $effect(() => {
    const { beat } = game;
    if (beat?.seat !== seat || (beat.kind !== "damage" && beat.kind !== "heal")) return;
    change = { amount: Math.abs(beat.amount) * (beat.kind === "damage" ? -1 : 1) };
  });
</script>

<div
  class={["life-points", { plain }]}
  role="meter"
  aria-label={plain && seat !== game.viewer ? `${game.name(seat)}’s Life Points` : "Life Points"}
  aria-valuenow={lp}
  aria-valuemin={0}
  aria-valuemax={Math.max(lp, FULL_BAR)}
>
  <p><b>{Math.round(shown.current)}</b> {plain ? "" : "LP"}</p>
  {#if !plain}
    <div class="bar">
      <div class={{ low: lp <= FULL_BAR / 4 }} style:width="{Math.min(100, (shown.current / FULL_BAR) * 100)}%"></div>
    </div>
  {/if}
  {#key change}{#if change}<span class={{ gain: change.amount > 0 }} aria-hidden="true">
        {signed(change.amount)}
      </span>{/if}{/key}
</div>

<style>
  .life-points {
    position: relative;
    flex: 1;
    min-width: 5rem;
  }
  p {
    color: var(--text-soft);
    font-size: var(--text-s);
    line-height: 1;
    white-space: nowrap;
  }
  b {
    color: var(--text);
    font: 700 2.3rem / 1 var(--font-card);
    font-variant-numeric: tabular-nums;
  }
  .plain {
    flex: none;
    min-width: 0;
  }
  .plain b {
    font-size: var(--lp-size);
  }
  .plain span {
    bottom: -30%;
    font-size: 1.9rem;
  }
  .bar {
    height: 0.55rem;
    margin-top: 0.2rem;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: #070812;
  }
  .bar div {
    height: 100%;
    border-radius: inherit;
    background: linear-gradient(#a5d2ff, #5aa5f5);
  }
  .bar .low {
    background: linear-gradient(#ffb4a8, #f0523c);
  }
  span {
    position: absolute;
    bottom: 70%;
    left: 0;
    z-index: 14;
    color: #ff9c8c;
    font: 700 2.4rem var(--font-card);
    text-shadow:
      0 0 6px #000,
      0 2px 2px #000;
    opacity: 0;
    pointer-events: none;
    animation: float 1.5s ease-out;
  }
  .gain {
    color: var(--boost);
  }
  @keyframes float {
    0% {
      opacity: 1;
    }
    70% {
      opacity: 1;
    }
    100% {
      translate: 0 -2rem;
    }
  }
  @media (max-width: 899px) {
    b {
      font-size: 1.6rem;
    }
    .bar {
      height: 0.45rem;
      margin-top: 1px;
    }
  }
</style>
