<!-- @component The turn; in SCRY, out of how many. -->
<script lang="ts">
  import type { View } from "../messages";
  import { useCompany } from "./company.svelte";

  let { view }: { view: View } = $props();
  const company = useCompany();
  const total = $derived(company.scry?.turns ?? 0);
  const turn = $derived(Math.max(view.turn, 1));
</script>

<div class={["turns", { last: turn === total }]}>
  <h2>{turn === total ? "Last turn" : `Turn ${turn}${total ? ` of ${total}` : ""}`}</h2>
  {#if total}
    <ol aria-hidden="true">
      {#each { length: total }, index (index)}
        <li class={{ past: index + 1 < turn, now: index + 1 === turn }}>{index + 1}</li>
      {/each}
    </ol>
  {/if}
</div>

<style>
  .turns,
  ol {
    display: flex;
    flex: none;
    align-items: center;
    gap: 3px;
  }
  h2 {
    margin-right: var(--space-1);
    font: 700 1rem var(--font-display);
    white-space: nowrap;
  }
  .last h2 {
    color: var(--horde);
  }
  li {
    display: grid;
    place-content: center;
    width: 1.35rem;
    height: 1.35rem;
    border: 1px solid #5a649c;
    border-radius: 1rem;
    color: var(--text-soft);
    font-size: 0.75rem;
    font-weight: 700;
  }
  .past {
    background: var(--line);
  }
  .now {
    border-color: var(--gold);
    background: var(--gold);
    color: var(--ink);
  }
  @media (max-width: 1150px) {
    .turns {
      flex-direction: column;
      align-items: stretch;
    }
    h2 {
      margin: 0;
      color: var(--gold);
      font-size: var(--text-s);
    }
    li {
      flex: 1;
      width: auto;
      height: 0.35rem;
      font-size: 0;
    }
    .past {
      border-color: var(--gold);
      background: var(--gold);
    }
  }
  @media (max-width: 899px) {
    .turns {
      order: -1;
    }
  }
</style>
