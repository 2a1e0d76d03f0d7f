<!-- @component A saved game of Solitaire, played over its own socket. -->
<script lang="ts">
  import RoomTable from "../scry/RoomTable.svelte";
  import Absent from "../table/Absent.svelte";
  import { Connection } from "../table/connection.svelte";

  let { id }: { id: string } = $props();
  // svelte-ignore state_referenced_locally (each game gets a new Table)
  const line = new Connection(id);
</script>

{#if line.missing}
  <Absent reason={line.missing} />
{:else}
  <RoomTable {line} onleave={() => (location.hash = "#/")} />
{/if}
