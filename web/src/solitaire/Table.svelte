<!-- @component A saved game of Solitaire, played over its own socket. -->
<script lang="ts">
  import RoomTable from "../scry/RoomTable.svelte";
  import { Socket } from "../socket.svelte";
  import Absent from "../table/Absent.svelte";

  let { id }: { id: string } = $props();
  // svelte-ignore state_referenced_locally (each game gets a new Table)
  const line = new Socket("games", id);
</script>

{#if line.missing}
  <Absent reason={line.missing} />
{:else}
  <RoomTable {line} onleave={() => (location.hash = "#/")} />
{/if}
