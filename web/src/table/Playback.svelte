<!-- @component Takes the question's place while beats play. -->
<script lang="ts">
  import { remembered, SPEEDS } from "../remembered.svelte";
  import Icon from "../ui/Icon.svelte";

  import Segments from "../ui/Segments.svelte";

  import { useSitting } from "./context.svelte";

  const { game } = useSitting();
  const view = $derived(game.scene?.view);
  const own = $derived(view?.acting === game.near);
</script>

<section class="panel playback">
  <h2>
    {own ? "Your turn" : `${view?.seats[view.acting]?.name} is playing`}{game.paused || game.held ? " · paused" : ""}
  </h2>
  {#if game.held}<p>Read the tip, then press “Got it”.</p>{:else if !own || game.paused}
    <div>
      <button class="button" aria-label={game.paused ? "Carry on" : "Pause"} onclick={() => game.pause(!game.paused)}>
        <Icon name={game.paused ? "play" : "pause"} /><kbd aria-hidden="true">P</kbd>
      </button>
      <Segments
        label="Speed"
        options={SPEEDS}
        value={remembered.speed}
        onchange={(speed) => (remembered.speed = speed)}
      />
      <button class="button" onclick={() => game.skip()}>
        <Icon name="skip" />Skip <kbd aria-hidden="true">S</kbd>
      </button>
    </div>
  {/if}
</section>

<style>
  .playback {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    height: 100%;
    padding: 0.65rem var(--space-3) 0.8rem;
    overflow: hidden;
  }
  h2 {
    color: var(--text-soft);
    font-size: 1.1rem;
  }
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1);
  }
  .button {
    min-height: 2.6rem;
    padding-inline: var(--space-3);
  }
</style>
