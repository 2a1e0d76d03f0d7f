<!-- @component What is left of the action timer. -->
<script lang="ts">
  import { useSitting } from "../table/context.svelte";
  import Emblem from "../ui/Emblem.svelte";

  const { game } = useSitting();
  const HURRY_SECONDS = 10;

  let now = $state(performance.now());
  const left = $derived(game.deadline === null ? null : Math.max(0, Math.ceil((game.deadline - now) / 1000)));

  $effect(() => {
    if (game.deadline === null) return;
    now = performance.now();
    const ticking = setInterval(() => (now = performance.now()), 200);
    return () => clearInterval(ticking);
  });
</script>

{#if left !== null}
  <span
    class={["clock", { hurry: game.prompt && left <= HURRY_SECONDS }]}
    role="timer"
    aria-label="{left} seconds left"
  >
    <Emblem name="hourglass" />{left < 60 ? left : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`}
  </span>
{/if}

<style>
  .clock {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.2rem;
    padding: 0.2rem 0.5rem;
    border-radius: 1rem;
    background: #0b0d1e;
    font: 700 1.1rem / 1.1 var(--font-card);
    font-variant-numeric: tabular-nums;
  }
  .hurry {
    background: var(--attack);
  }
</style>
