<!-- @component The head of the results: the flask, and what it says. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Estimate } from "../messages";
  import Flask from "./Flask.svelte";

  let { rate, bubbling, children }: { rate: Estimate; bubbling: boolean; children: Snippet } = $props();
</script>

<header class="panel">
  <Flask {rate} {bubbling} />
  <div>{@render children()}</div>
</header>

<style>
  header {
    --flask: 8rem;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 2rem;
    padding: var(--space-4) var(--space-5) var(--space-4) 2.5rem;
    background:
      repeating-conic-gradient(at 5.8rem 65%, #ffffff08 0 5deg, #0000 5deg 12deg),
      radial-gradient(26rem 15rem at 5.8rem 65%, #8a5317, #3c2330 55%, #0000), #161a35;
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    overflow-wrap: anywhere;
  }
  @media (max-width: 599px) {
    header {
      --flask: 5rem;
      --text-hero: 2.4rem;
      gap: var(--space-3);
      padding: var(--space-3);
    }
  }
</style>
