<!-- @component A whole page for a few words, in place of what was asked for. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Logo from "./Logo.svelte";

  let { children }: { children: Snippet } = $props();
</script>

<main>
  <Logo />
  {@render children()}
</main>

<style>
  main {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-4);
    min-height: 100dvh;
    padding: var(--space-4);
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
