<!-- @component What has just happened, and why. It stays until the player goes on. -->
<script lang="ts">
  import type { Span } from "../messages";

  let { lines }: { lines: Span[][] } = $props();
  const letters = $derived(lines.flat().reduce((sum, { text }) => sum + text.length, 0));

  function followTheEnd(list: HTMLElement) {
    void lines;
    list.scrollTop = list.scrollHeight;
  }
</script>

{#if lines.length}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div class={["told", { long: letters > 110 }]} role="status" tabindex="0" {@attach followTheEnd}>
    {#each lines as spans, index (index)}
      <p>
        {#each spans as { text, shout, card }, index (index)}
          <svelte:element this={shout ? "strong" : card ? "b" : "span"}>{text}</svelte:element>
        {/each}
      </p>
    {/each}
  </div>
{/if}

<style>
  .told {
    display: grid;
    flex: 1 1 auto;
    align-content: safe center;
    gap: 0.2rem;
    min-height: 2.5rem;
    padding: 0.4rem var(--space-3);
    overflow-y: auto;
    border-radius: 0.8rem;
    background: linear-gradient(#fdf5de, #eddcb0);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-size: 1.15rem;
    line-height: 1.15;
    scrollbar-color: #9a6a1f transparent;
  }
  .long {
    font-size: 0.95rem;
  }
  @media (max-height: 720px) {
    .told {
      font-size: 0.95rem;
    }
  }
  p :global(strong) {
    color: #a81622;
    font: 700 1.18em / 0.9 var(--font-display);
  }
</style>
