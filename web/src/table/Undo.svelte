<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { narrow } from "../ui/layout";
  import { useSitting } from "./context.svelte";

  const { game } = useSitting();
</script>

{#if game.seated}
  <button
    class={["button", { square: narrow.current }]}
    aria-label={narrow.current ? "Undo" : undefined}
    disabled={!game.canUndo}
    onclick={() => game.command("undo")}
  >
    <Icon name="undo" />{#if !narrow.current}Undo <kbd aria-hidden="true">U</kbd>{/if}
  </button>
{/if}
