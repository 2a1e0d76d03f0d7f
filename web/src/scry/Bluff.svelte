<!-- @component Holds the game as if to respond, so that a wait proves nothing. -->
<script lang="ts">
  import { useSitting } from "../table/context.svelte";
  import Emblem from "../ui/Emblem.svelte";
  import Icon from "../ui/Icon.svelte";

  const { game } = useSitting();
  const bluff = $derived(game.latest?.bluff);
</script>

{#if bluff === "holding"}
  <button class="button slim gold" data-key="f" onclick={() => game.nudge("release")}>
    Go on <kbd aria-hidden="true">F</kbd>
  </button>
{:else if bluff && game.seated}
  <button
    class="button slim"
    data-key="f"
    title="Hold the game as if you had a response: now, or after the next play (F)"
    aria-pressed={bluff === "ready"}
    onclick={() => game.nudge(bluff === "ready" ? "release" : "bluff")}
  >
    {#if bluff === "ready"}<Icon name="check" />{:else}<Emblem name="hand" />{/if}Bluff
  </button>
{/if}
