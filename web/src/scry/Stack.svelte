<!-- @component The players' fields on a phone, one above another, with the viewer's last. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { useSitting } from "../table/context.svelte";
  import { useCompany } from "./company.svelte";
  import Field from "./Field.svelte";

  /** With `folding`, the others' fields are small until one is tapped. */
  let { folding }: { folding: boolean } = $props();
  const sitting = useSitting();
  const { game } = sitting;
  const company = useCompany();

  const seats = $derived([...company.from(game.near).slice(1), game.near]);
  const tall = new MediaQuery("min-height: 760px");
  const roomy = $derived(seats.length === 2 && !folding && (tall.current || !game.scene?.horde));
</script>

<div class={["fields", { folding }]}>
  {#each seats as seat (seat)}
    {const folds = $derived(folding && (seat !== game.viewer || company.isOut(seat)))}
    <Field
      {seat}
      opposite={seat !== game.near && !game.scene?.horde}
      plate={roomy ? "bar" : "left"}
      strips={!company.scry?.orichalcos && !(roomy && !game.scene?.horde)}
      folded={folds && sitting.enlarged !== seat}
      onfold={folds ? () => (sitting.enlarged = sitting.enlarged === seat ? null : seat) : undefined}
    />
  {/each}
</div>

<style>
  .fields {
    display: flex;
    flex-direction: column;
    gap: 0.25rem;
    height: 100%;
    min-height: 0;
  }
  .fields > :global(.field) {
    flex: 1 1 0;
  }
  .folding > :global(.field:not(.folded)) {
    flex-grow: 2;
    max-height: 13rem;
  }
</style>
