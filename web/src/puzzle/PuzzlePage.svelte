<!-- @component #/puzzle/VERSION/CODE. The address is the whole puzzle, so it is dealt afresh on each visit. -->
<script lang="ts">
  import { http, reasonOf, reply } from "../http";
  import RoomTable from "../scry/RoomTable.svelte";
  import { Socket } from "../socket.svelte";
  import Absent from "../table/Absent.svelte";
  import Sharing from "./Sharing.svelte";
  import Solved from "./Solved.svelte";

  let { args }: { args: string[] } = $props();

  async function deal(link: string) {
    return new Socket("puzzles", (await reply(http.POST("/api/puzzles", { body: { link } }))).id);
  }
  let dealt = $derived(deal(args.join("/")));
</script>

{#await dealt}
  <Absent />
{:then line}
  {#if line.missing}
    <Absent reason="Another puzzle has been opened since. Reload to start this one again." />
  {:else}
    {#key line}
      <RoomTable {line} taunt="A puzzle: there is a way to beat me from here." onleave={() => (location.hash = "#/")}>
        {#snippet corner()}<p class="heading">A puzzle</p>{/snippet}
        {#snippet menu()}<Sharing />{/snippet}
        {#snippet ending()}<Solved onretry={() => (dealt = deal(args.join("/")))} />{/snippet}
      </RoomTable>
    {/key}
  {/if}
{:catch error}
  <Absent reason={reasonOf(error)} />
{/await}
