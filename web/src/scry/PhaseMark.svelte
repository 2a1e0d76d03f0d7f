<!-- @component A player's phase: its name, and its place among Main 1, Battle and Main 2. -->
<script lang="ts">
  import type { View } from "../messages";
  import { PHASES } from "../table/places";

  let { phase, acting }: { phase: View["phase"]; acting: boolean } = $props();
</script>

<span class={["phase", phase, { acting }]}>
  {#each ["main1", "battle", "main2"] as step (step)}<i class={{ here: step === phase }}></i>{/each}
  <b>{PHASES[phase]}</b>
</span>

<style>
  .phase {
    display: flex;
    align-items: center;
    gap: 3px;
    padding: 0.2rem 0.55rem;
    border-radius: 1rem;
    background: #0b0d1e;
    font-size: var(--text-s);
    line-height: 1;
    white-space: nowrap;
  }
  .battle {
    background: var(--attack);
  }
  .acting:not(.battle) {
    background: var(--gold);
    color: var(--ink);
  }
  i {
    width: 0.38rem;
    height: 0.38rem;
    border: 1px solid;
    rotate: 45deg;
  }
  .here {
    background: currentColor;
  }
  b {
    margin-left: 2px;
  }
  @media (max-width: 899px) {
    .phase {
      padding: 1px 0.3rem 2px;
      font: 0.75rem / 1 var(--font-card);
    }
    i {
      width: 0.32rem;
      height: 0.32rem;
    }
  }
</style>
