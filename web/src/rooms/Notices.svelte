<!-- @component What the server refused, and whether it is out of reach. -->
<script lang="ts">
  import { useRoom } from "./room.svelte";

  const room = useRoom();
  const READING_MS = 9000;

  $effect(() => {
    if (!room.notice) return;
    const timer = setTimeout(() => (room.notice = null), READING_MS);
    return () => clearTimeout(timer);
  });

  // As a popover it lies over an open dialog too.
  const raise = (notice: HTMLElement) => notice.showPopover?.();
</script>

{#if room.notice}
  <p popover="manual" role="alert" {@attach raise}>{room.notice}</p>
{:else if !room.online && room.view?.stage !== "game"}
  <p popover="manual" role="status" {@attach raise}>Reconnecting…{room.seat ? " Your seat is kept." : ""}</p>
{/if}

<style>
  p {
    position: fixed;
    inset: var(--space-3) 0 auto;
    z-index: 50;
    width: fit-content;
    max-width: min(36rem, 100vw - 1rem);
    margin: 0 auto;
    padding: var(--space-3) var(--space-4);
    border: 2px solid var(--gold-deep);
    border-radius: var(--radius);
    background: #fbf3df;
    box-shadow: var(--shadow);
    color: var(--ink);
    font-weight: 600;
    pointer-events: none;
  }
</style>
