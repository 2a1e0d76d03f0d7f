<!-- @component Fills the table while there is nothing to do but wait. -->
<script lang="ts">
  import CardBack from "../card/CardBack.svelte";

  let { title, detail }: { title: string; detail: string } = $props();
</script>

<div class="lull" role="status">
  <div class="fan" aria-hidden="true">
    {#each [-1, 0, 1] as lean (lean)}<div style:--lean={lean}><CardBack /></div>{/each}
  </div>
  <h2>{title}</h2>
  <p class="soft">{detail}</p>
</div>

<style>
  .lull {
    display: grid;
    place-content: center;
    gap: var(--space-2);
    height: 100%;
    padding: var(--space-4);
    overflow-wrap: anywhere;
    text-align: center;
  }
  .fan {
    display: grid;
    justify-content: center;
    margin-bottom: var(--space-5);
  }
  .fan div {
    grid-area: 1 / 1;
    width: 6rem;
    height: 8.4rem;
    rotate: calc(var(--lean) * 14deg);
    transform-origin: 50% 160%;
  }
  h2 {
    font: 700 1.4rem var(--font-display);
  }
</style>
