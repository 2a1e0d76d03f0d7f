<!-- @component SCRY's fields. Play goes clockwise from the viewer's, at the bottom; on a phone, from the top down. -->
<script lang="ts">
  import { useSitting } from "../table/context.svelte";
  import { narrow } from "../ui/layout";
  import { useCompany } from "./company.svelte";
  import Field from "./Field.svelte";
  import Order from "./Order.svelte";
  import Stack from "./Stack.svelte";

  const { game } = useSitting();
  const company = useCompany();

  const others = $derived(company.from(game.near).slice(1));
  const across = $derived(Math.ceil(company.players.length / 2));
  const far = $derived(others.slice(0, across));
  const near = $derived([game.near, ...others.slice(across).reverse()]);
</script>

{#snippet row(seats: number[], opposite: boolean)}
  <div class="bench">
    {#each seats as seat, index (seat)}
      <Field {seat} {opposite} plate={seats.length > 2 ? "bar" : index ? "right" : "left"} />
    {/each}
  </div>
{/snippet}

{#if narrow.current}
  <Stack folding={others.length > 3 || (others.length > 1 && company.scry?.orichalcos === true)} />
{:else}
  <div class={["ring", { duel: across === 1 }]}>
    {@render row(far, true)}
    <Order />
    {@render row(near, false)}
  </div>
{/if}

<style>
  .ring {
    display: grid;
    grid-template: minmax(0, 1fr) 2.3rem minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .duel {
    max-width: 44rem;
    margin: auto;
  }
  .bench {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.6rem;
  }
  .bench:has(> :global(:only-child)) {
    grid-auto-columns: min(100%, 44rem);
    justify-content: center;
  }
</style>
