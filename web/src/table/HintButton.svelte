<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { narrow } from "../ui/layout";
  import { useSitting } from "./context.svelte";

  const { hinting } = useSitting();
</script>

{#if hinting.possible && !hinting.hint}
  <button
    class="button slim"
    aria-label="Hint"
    aria-busy={hinting.thinking}
    title="The strongest bot’s move (H)"
    onclick={() => hinting.ask()}
  >
    <Icon name="bulb" />{#if !narrow.current}Hint{/if}
  </button>
{/if}

<style>
  [aria-busy="true"] {
    opacity: 0.6;
    cursor: progress;
  }
</style>
