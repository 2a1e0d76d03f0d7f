<!-- @component Deck building, for a seat; a spectator sees only who is ready. -->
<script lang="ts">
  import type { RoomView } from "../../messages";
  import Header from "../Header.svelte";
  import Lull from "../Lull.svelte";
  import { useRoom } from "../room.svelte";
  import SeatStrip from "../SeatStrip.svelte";
  import Workbench from "./Workbench.svelte";

  let { view }: { view: RoomView } = $props();
  const room = useRoom();
  const brought = $derived(view.settings.decks === "brought");

  function progress(seat: number) {
    const done = view.seats[seat]?.ready ?? false;
    return { done, word: done ? "Ready" : brought ? "Picking" : "Building" };
  }
</script>

<main class="room" data-stage="building">
  <Header
    title={!view.building ? "Deck building" : brought ? "Choose your deck" : "Build your deck"}
    detail={view.building?.editable
      ? "Press a card to put it in or leave it out"
      : "The game starts once all are ready"}
  >
    {#snippet seats()}<SeatStrip {view} {progress} />{/snippet}
  </Header>
  {#if view.building}
    <Workbench {view} building={view.building} />
  {:else}
    <section class="room-felt">
      <Lull title="You are watching" detail="Decks are secret. You will see the game when it starts." />
      {#if view.host}<button class="button" onclick={() => room.send({ type: "start" })}>Start now</button>{/if}
    </section>
  {/if}
</main>

<style>
  section {
    display: grid;
    flex: 1;
    grid-column: 1 / -1;
    grid-template-rows: 1fr auto;
    justify-items: center;
    padding: var(--space-4);
  }
</style>
