<!-- @component A puzzle at the table, dealt afresh for each try. -->
<script lang="ts">
  import { reasonOf } from "../http";
  import RoomTable from "../scry/RoomTable.svelte";
  import type { Socket } from "../socket.svelte";
  import Porch from "../rooms/Porch.svelte";
  import Absent from "../table/Absent.svelte";
  import Sharing from "./Sharing.svelte";
  import Solved from "./Solved.svelte";

  interface Props {
    deal: () => Promise<{ line: Socket; link: string }>;
    onward: { label: string; href: string };
  }
  let { deal, onward }: Props = $props();
  let dealt = $derived(deal());
</script>

{#snippet trouble(reason: string)}
  <Porch>
    <p role="alert">{reason}</p>
    <a class="button gold" href={onward.href}>{onward.label}</a>
  </Porch>
{/snippet}

{#await dealt}
  <Absent />
{:then { line, link }}
  {#if line.missing}
    {@render trouble("Another puzzle has been opened since. Reload to start this one again.")}
  {:else}
    {#key line}
      <RoomTable
        {line}
        taunt="A puzzle: there is a way to beat me from here."
        onleave={() => (location.hash = onward.href)}
      >
        {#snippet corner()}<p class="heading">A puzzle</p>{/snippet}
        {#snippet menu()}<Sharing {link} />{/snippet}
        {#snippet ending()}<Solved {link} {onward} onretry={() => (dealt = deal())} />{/snippet}
      </RoomTable>
    {/key}
  {/if}
{:catch error}
  {@render trouble(reasonOf(error))}
{/await}
