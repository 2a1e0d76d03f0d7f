<!-- @component The pick timer. The server keeps the time; this only counts down from its last word. -->
<script lang="ts">
  import type { DraftView } from "../../messages";

  let { draft, total }: { draft: DraftView; total: number } = $props();
  let left = $state(0);

  $effect(() => {
    const end = performance.now() + (draft.seconds ?? 0) * 1000;
    const tick = () => (left = Math.max(0, Math.ceil((end - performance.now()) / 1000)));
    const timer = setInterval(tick, 250);
    tick();
    return () => clearInterval(timer);
  });
</script>

<div class={["clock", { short: left <= 5 }]} role="timer" aria-label="{left} seconds left to pick">
  <span class="ring" style:--left="{left / total}turn"><b>{left}</b></span>
  <span class="small words"><b>seconds left</b><span class="soft">to take a card</span></span>
</div>

<style>
  .clock {
    --ring: var(--gold);
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
  }
  .short {
    --ring: var(--horde);
  }
  .ring {
    display: grid;
    place-content: center;
    width: 3.2rem;
    height: 3.2rem;
    border-radius: 50%;
    background:
      radial-gradient(closest-side, var(--night) 78%, #0000 82%), conic-gradient(var(--ring) var(--left), var(--line) 0);
    font: 1.4rem var(--font-card);
  }
  .words {
    display: grid;
  }
  @media (max-width: 1499px) {
    .words {
      display: none;
    }
  }
</style>
