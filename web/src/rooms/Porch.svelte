<!-- @component What is shown outside a room: one panel in the middle of the window. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Logo from "../ui/Logo.svelte";

  let { children }: { children: Snippet } = $props();
</script>

<main>
  <Logo />
  <div class="panel">{@render children()}</div>
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: var(--space-4);
    min-height: 100dvh;
    padding: var(--space-3);
    background: url("../styles/circle.svg") center / 48rem no-repeat;
  }
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: var(--space-4);
    width: min(27rem, 100%);
    padding: var(--space-5);
    background: radial-gradient(90% 45% at 50% 0, #4a2ba0, #0000), #141830;
    text-align: center;
  }
</style>
