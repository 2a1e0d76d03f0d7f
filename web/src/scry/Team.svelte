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
  const benches = $derived.by(() => {
    const rows = size > 8 ? 3 : size > 3 ? 2 : 1;
    const across = Math.ceil(size / rows);
    const far = Array.from({ length: rows - 1 }, (_, row) => others.slice(row * across, (row + 1) * across));
    return [...far, [game.near, ...others.slice((rows - 1) * across).reverse()]];
  });

  function followTheTurn(team: HTMLElement) {
    if (size > 6) team.querySelector(`[data-field="${company.acting}"]`)?.scrollIntoView({ block: "nearest" });
  }
</script>

<div class={["team", { crowded: size > 3, thronged: size > 6 }]} {@attach followTheTurn}>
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
      grid-template-rows: minmax(6.6rem, 0.46fr);
      gap: 0.25rem;
    }
    .crowded {
      grid-template-rows: minmax(6.6rem, 0.37fr);
    }
    /* The team-mates scroll past the viewer's own field. */
    .thronged > :global(.fields) {
      overflow-y: auto;
      scroll-padding-bottom: 8.25rem;
    }
    .thronged :global(.fields > .field) {
      flex: 0 0 8rem;
    }
    .thronged :global(.fields > .field.folded) {
      flex-basis: 3.6rem;
    }
    .thronged :global(.fields > .field:last-child) {
      position: sticky;
      bottom: 0;
      z-index: 3;
    }
  }
  @media (max-width: 899px) and (max-height: 620px) {
    /* Under a tall question, the fields scroll and are not crushed. */
    .crowded:not(.thronged) {
      grid-auto-rows: minmax(9rem, 1fr);
      overflow-y: auto;
    }
    .crowded:not(.thronged) :global(.fields > .field.folded) {
      flex: 0 0 1.25rem;
    }
  }
</style>
