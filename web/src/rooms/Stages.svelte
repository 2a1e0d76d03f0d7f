<!-- @component One room, at whichever stage it has reached. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Chat from "../chat/Chat.svelte";
  import ChatButton from "../chat/ChatButton.svelte";
  import RoomTable from "../scry/RoomTable.svelte";
  import Absences from "./Absences.svelte";
  import Building from "./building/Building.svelte";
  import Corner from "./Corner.svelte";
  import Door from "./Door.svelte";
  import Draft from "./draft/Draft.svelte";
  import Handover from "./Handover.svelte";
  import Lobby from "./lobby/Lobby.svelte";
  import Notices from "./Notices.svelte";
  import Porch from "./Porch.svelte";
  import { Room, setRoom } from "./room.svelte";
  import RoomMenu from "./RoomMenu.svelte";
  import "../hall/tiles.css";
  import "./rooms.css";

  let { id }: { id: string } = $props();
  // svelte-ignore state_referenced_locally (each room gets new Stages)
  const room = setRoom(new Room(id));
  onMount(() => room.open());

  const view = $derived(room.view);
  let watching = $state(false);
  const atDoor = $derived(view?.you === null && !watching && view.seats.some((seat) => seat.kind === "open"));

  // Someone who is already watching is not sent back to the door when a seat falls free.
  $effect(() => {
    if (view && !atDoor) watching = view.you === null;
  });
</script>

{#if room.missing}
  <Porch>
    <p role="alert">{room.missing}</p>
    <div class="row">
      <button class="button" onclick={() => location.reload()}>Try again</button>
      <a class="button gold" href="#/">To the first page</a>
    </div>
  </Porch>
{:else if !view}
  <Porch>
    <p class="soft" role="status">
      Finding the room… If this lasts, check that Duelhall is still running, and that you are on its network.
    </p>
  </Porch>
{:else}
  {#if atDoor}
    <Door {view} onwatch={() => (watching = true)} />
  {:else if view.stage === "lobby"}
    <Lobby {view} />
  {:else if view.stage === "draft" && view.draft}
    {#key view.you}<Draft {view} draft={view.draft} />{/key}
  {:else if view.stage === "building"}
    {#key view.you}<Building {view} />{/key}
  {:else if view.stage === "game"}
    {#key `${view.games} ${view.you}`}
      <RoomTable
        room={view}
        line={room.line}
        onrematch={view.host ? (type) => room.send({ type }) : null}
        onleave={() => (location.hash = view.host ? "#/" : `#/room/${id}/away`)}
      >
        {#snippet corner()}<Corner {view} />{/snippet}
        {#snippet button()}<ChatButton />{/snippet}
        {#snippet menu()}
          <button class="button" onclick={() => (room.menuOpen = true)}>The room: seats, link, timers, decks</button>
        {/snippet}
      </RoomTable>
    {/key}
  {/if}
  {#if room.menuOpen}<RoomMenu {view} />{/if}
  {#if view.host && !atDoor}<Absences {view} />{/if}
  {#if view.stage !== "game"}<Handover {view} />{/if}
  {#if !atDoor}<Chat {view} />{/if}
  <Notices />
{/if}
