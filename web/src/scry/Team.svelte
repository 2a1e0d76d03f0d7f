<!-- @component The Horde, and below it the fields of the team. -->
<script lang="ts">
  import type { HordeView } from "../messages";
  import { useSitting } from "../table/context.svelte";
  import { narrow } from "../ui/layout";
  import { useCompany } from "./company.svelte";
  import Field from "./Field.svelte";
  import HordeField from "./HordeField.svelte";
  import Stack from "./Stack.svelte";

  let { horde }: { horde: HordeView } = $props();
  const { game } = useSitting();
  const company = useCompany();

  const size = $derived(company.players.length);
  const others = $derived(company.from(game.near).slice(1));
  const across = $derived(size > 3 ? Math.ceil(size / 2) : 0);
  const benches = $derived(
    [others.slice(0, across), [game.near, ...others.slice(across).reverse()]].filter((seats) => seats.length),
  );
</script>

<div class={["team", { crowded: size > 3 }]}>
  <HordeField {horde} />
  {#if narrow.current}
    <Stack folding={size > 3} />
  {:else}
    {#each benches as seats, index (index)}
      <div class="bench">
        {#each seats as seat (seat)}<Field {seat} plate="bar" strips={size > 3} />{/each}
      </div>
    {/each}
  {/if}
</div>

<style>
  .team {
    display: grid;
    grid-template: minmax(0, 0.8fr) / minmax(0, 1fr);
    grid-auto-rows: minmax(0, 1fr);
    gap: 0.55rem;
    height: 100%;
  }
  .crowded {
    grid-template-rows: minmax(0, 0.72fr);
  }
  .bench {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.55rem;
  }
  @media (max-width: 899px) {
    .team {
      grid-template-rows: minmax(0, 0.46fr);
      gap: 0.25rem;
    }
    .crowded {
      grid-template-rows: minmax(0, 0.37fr);
    }
  }
</style>
