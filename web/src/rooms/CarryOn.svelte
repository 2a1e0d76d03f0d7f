<!-- @component The host's rooms: the newest unfinished one at hand, and the rest in a dialog. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { http, reasonOf, reply } from "../http";
  import { count } from "../card/facts";
  import type { RoomSummary } from "../messages";
  import Dialog from "../ui/Dialog.svelte";
  import Sure from "../ui/Sure.svelte";
  import { FORMATS, listed } from "./words";

  const STAGES = { lobby: "lobby", draft: "draft", building: "deck building", game: "game" };
  let rooms = $state.raw<RoomSummary[]>([]);
  let problem = $state("");
  let listing = $state(false);
  const newest = $derived(rooms.find((room) => !room.finished));
  const stageOf = (room: RoomSummary) => `${FORMATS[room.format].name} ${STAGES[room.stage]}`;

  async function refresh(closing?: string) {
    try {
      if (closing) await http.DELETE("/api/rooms/{room_id}", { params: { path: { room_id: closing } } });
      [rooms, problem] = [await reply(http.GET("/api/rooms")), ""];
    } catch (error) {
      problem = reasonOf(error);
    }
  }
  onMount(() => void refresh());
</script>

{#if rooms.length}
  <p class="latest small">
    {#if newest}<a class="link" href="#/room/{newest.id}">Carry on your {stageOf(newest)}</a>{/if}
    <button class="link" onclick={() => (listing = true)}>{count(rooms.length, "room")}</button>
  </p>
{/if}
{#if problem && !listing}<p class="problem small" role="alert">{problem}</p>{/if}

{#if listing}
  <Dialog title="Your rooms" onclose={() => (listing = false)}>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <ul class="stack">
      {#each rooms as room (room.id)}
        <li>
          <div>
            <b>{stageOf(room)}{room.finished ? ", finished" : ""}</b>
            <p class="soft small">{listed(room.players.filter(Boolean)) || "Nobody has sat down yet"}</p>
          </div>
          <a class="button" href="#/room/{room.id}">{room.finished ? "Open" : "Resume"}</a>
          <Sure label="Delete" question="For good?" onsure={() => refresh(room.id)} />
        </li>
      {:else}
        <li class="soft">You have no rooms.</li>
      {/each}
    </ul>
  </Dialog>
{/if}

<style>
  .latest {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-top: var(--space-1);
    border-top: 1px solid var(--line);
  }
  .latest > * {
    padding-block: var(--space-1);
  }
  li {
    display: grid;
    grid-template-columns: 1fr auto auto;
    align-items: center;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }
</style>
