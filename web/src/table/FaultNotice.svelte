<!-- @component After a fault in the engine, or a complaint of a card: the offer to play the card by hand, and the report. -->
<script lang="ts">
  import type { Fault } from "../messages";
  import Emblem from "../ui/Emblem.svelte";
  import Icon from "../ui/Icon.svelte";

  interface Props {
    fault: Fault;
    /** A report holds every hidden card, so only the host can fetch it. */
    isHost?: boolean;
    /** Null for those who only watch. */
    onassist: (() => void) | null;
    onclose: () => void;
  }
  let { fault, isHost = true, onassist, onclose }: Props = $props();
  const card = $derived(fault.card ?? "a hidden card");
</script>

<section class="panel fault" role="alert" aria-label="A fault">
  <header>
    {#if fault.remedy === "assisted"}
      <p>
        <b>For the rest of this game, {card} is assisted.</b>
        Play on: whoever uses it reads it, and carries it out by hand.
      </p>
    {:else}
      <p>
        <b>Duelhall could not play {fault.remedy === "offered" ? card : "that out"}, through a fault of its own.</b>
        The game has stepped back to just before it, and nothing is lost.
      </p>
    {/if}
    <button class="button square quiet" aria-label="Dismiss" onclick={onclose}><Icon name="close" /></button>
  </header>
  <div class="row">
    {#if fault.remedy === "offered" && onassist}
      <button class="button gold" onclick={onassist}>
        <Emblem name="hand" />Play it as assisted
      </button>
    {/if}
    {#if fault.report && isHost}
      <a class="button" href="/api/faults/{fault.report}" download>Download the report</a>
    {/if}
  </div>
  <p class="soft small">
    {#if !fault.report}
      A report could not be saved.
    {:else if isHost}
      A report is saved in the data folder, under <code>faults</code>, and <code>duelhall reproduce</code> replays it. It
      shows every hidden card.
    {:else}
      A report is saved, which only the host can read.
    {/if}
  </p>
</section>

<style>
  .fault {
    position: fixed;
    top: 4rem;
    left: 50%;
    z-index: 41;
    display: grid;
    gap: var(--space-2);
    width: min(32rem, 94vw);
    padding: var(--space-3) var(--space-4);
    translate: -50%;
    border: 2px solid var(--horde);
    background: #2a0f18;
    box-shadow: 0 0.5rem 2rem #000;
  }
  header {
    display: flex;
    align-items: start;
    gap: var(--space-2);
  }
  header p {
    flex: 1;
    overflow-wrap: anywhere;
  }
  b {
    display: block;
  }
</style>
