<!-- @component What is happening, and why. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Span } from "../messages";

  let { spans, heading, children }: { spans: Span[]; heading?: string; children?: Snippet } = $props();
  const long = $derived(spans.reduce((letters, span) => letters + span.text.length, 0) > (heading ? 40 : 68));
</script>

<p class={["bubble", { long }]} role="status">
  <span class="words">
    {#if heading}<strong class="whose">{heading}{spans.length ? ": " : ""}</strong>{/if}
    {#each spans as span, index (index)}{#if span.shout}<strong>{span.text}</strong>{:else if span.card}<b>
          {span.text}
        </b>{:else}{span.text}{/if}{/each}
  </span>
  {@render children?.()}
</p>

<style>
  .bubble {
    position: relative;
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
    align-items: center;
    min-height: 2.75rem;
    padding: 0.2rem var(--space-4);
    border-radius: 0.8rem;
    background: linear-gradient(#fdf5de, #eddcb0);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-size: 1.15rem;
    font-weight: 600;
    line-height: 1.12;
  }
  .bubble::before {
    content: "";
    position: absolute;
    top: calc(50% - 0.4rem);
    left: -0.35rem;
    width: 0.8rem;
    height: 0.8rem;
    rotate: 45deg;
    background: #f5e9c7;
  }
  .words:has(.whose) {
    display: -webkit-box;
    overflow: hidden;
    padding-block: 1px;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .long {
    font-size: 0.975rem;
  }
  strong {
    color: #a81622;
    font: 700 1.18em / 0.9 var(--font-display);
  }
  .long .whose {
    font-size: 1em;
  }
  @media (max-width: 899px) {
    .bubble {
      flex: 1;
      padding-inline: var(--space-2);
      font-size: 0.875rem;
    }
    .whose {
      color: inherit;
      font: 700 var(--text-m) / 1.05 var(--font-ui);
    }
    .long {
      font-size: 0.75rem;
    }
  }
</style>
