<script lang="ts">
  import { dealRoom } from "../puzzle/asking";
  import Puzzle from "../puzzle/Puzzle.svelte";
  import Porch from "./Porch.svelte";
  import Stages from "./Stages.svelte";

  let { args }: { args: string[] } = $props();
  const id = $derived(args[0] || "none");
</script>

<!-- The first page is the host's, so a guest who steps away waits here, with the way back at hand. -->
{#if args[1] === "away"}
  <Porch>
    <p>You have left the table. If you had a seat it is kept, and the others wait for you.</p>
    <a class="button gold" href="#/room/{id}">Back to the table</a>
  </Porch>
{:else if args[1] === "puzzle"}
  <Puzzle deal={() => dealRoom(id)} onward={{ label: "Back to the table", href: `#/room/${id}` }} />
{:else}
  {#key id}<Stages {id} />{/key}
{/if}
