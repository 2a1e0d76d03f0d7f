<!-- @component Whose turn it is, and how far it has got. -->
<script lang="ts">
  import type { View } from "../messages";
  import { PHASES } from "./places";

  let { view, brief = false }: { view: View; brief?: boolean } = $props();
  const own = $derived(view.acting === view.viewer);
</script>

<div class={["phases", { own, brief }]}>
  <h2>Turn {view.turn} · {own ? "You" : view.seats[view.acting]?.name.replace(/^The /, "")}</h2>
  <ol>
    {#each Object.entries(PHASES) as [phase, name] (phase)}
      <li class={phase} aria-current={phase === view.phase ? "step" : undefined}>
        {phase === "battle" && view.in_damage_step ? "Damage Step" : name}
      </li>
    {/each}
  </ol>
</div>

<style>
  .phases {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 0.15rem 0.3rem 0.15rem var(--space-3);
    border: 1px solid #c79d48;
    border-radius: 2rem;
    background: #0d0f22;
    white-space: nowrap;
  }
  h2 {
    color: var(--gold);
    font: 700 0.875rem var(--font-display);
  }
  ol {
    display: flex;
  }
  li {
    padding: 0.15rem 0.65rem 0.2rem;
    border-radius: 1rem;
    color: var(--text-soft);
    font-size: var(--text-s);
    font-weight: 600;
  }
  [aria-current] {
    background: linear-gradient(#d43b3b, #a92424);
    color: #fff;
  }
  .own [aria-current] {
    background: linear-gradient(#2a74dd, #1a53a8);
  }
  .brief {
    flex-direction: column;
    gap: 2px;
    padding: 0.3rem;
    border-radius: 0.7rem;
  }
  .brief h2 {
    font: 700 0.75rem var(--font-card);
  }
  .brief li:not([aria-current]) {
    display: none;
  }
  @media (max-width: 899px) {
    li {
      padding-inline: 0.45rem;
      font-size: 0.75rem;
    }
    h2 {
      font-size: 0.75rem;
    }
    :is(.draw, .standby):not([aria-current]) {
      display: none;
    }
  }
</style>
