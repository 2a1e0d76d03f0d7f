<!-- @component Where a visitor gives a name and takes a seat. -->
<script lang="ts">
  import type { RoomView } from "../messages";
  import NameForm from "./NameForm.svelte";
  import Porch from "./Porch.svelte";
  import { useRoom } from "./room.svelte";
  import SeatBadge from "./SeatBadge.svelte";
  import { FORMATS } from "./words";

  let { view, onwatch }: { view: RoomView; onwatch: () => void } = $props();
  const room = useRoom();
  const format = $derived(FORMATS[view.settings.format]);
</script>

<Porch>
  <div>
    <p class="kicker">{view.host ? "Your table is ready" : "You are invited to play"}</p>
    <h1 class="title">{format.name}</h1>
    <p>{format.blurb}</p>
  </div>
  <ul aria-label="Seats">
    {#each view.seats as seat, index (index)}
      <li class={seat.kind}><SeatBadge seat={index} /><span>{seat.name || "Open"}</span></li>
    {/each}
  </ul>
  {#if view.stage !== "lobby"}<p class="soft small">
      They have begun. You take over a free seat, with its cards. To get your own back, give the same name.
    </p>{/if}
  <NameForm action="Take a seat" onname={(name) => room.join(name)} />
  <button class="link" onclick={onwatch}>Just watch</button>
</Porch>

<style>
  .kicker {
    color: #d9c4ff;
    font-size: var(--text-s);
    font-weight: 700;
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2);
    --avatar: 3rem;
  }
  li {
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    width: 4.4rem;
    font-size: var(--text-s);
    font-weight: 600;
  }
  li > span {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .open {
    color: var(--text-soft);
    filter: grayscale(1);
    font-weight: 500;
  }
  .link {
    padding: var(--space-2);
  }
</style>
