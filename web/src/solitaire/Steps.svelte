<!-- @component The next game a step of the ladder easier, or harder. -->
<script lang="ts">
  let { step, steps, onmove }: { step: number; steps: number; onmove: (by: -1 | 1) => void } = $props();
</script>

<div class="steps" role="group" aria-label="Play again at another step">
  <button class="button" disabled={step === 0} onclick={() => onmove(-1)}>A step easier</button>
  <span class="soft small">Step {step + 1} of {steps}</span>
  <button class="button" disabled={step === steps - 1} onclick={() => onmove(1)}>A step harder</button>
</div>

<style>
  .steps {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: var(--space-2);
    align-items: center;
  }
  .button {
    padding-inline: var(--space-1);
    white-space: nowrap;
  }
</style>
