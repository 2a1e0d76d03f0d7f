<!-- @component The hint in words, while it is being thought of and once it has come. -->
<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { useSitting } from "./context.svelte";

  const { hinting } = useSitting();
</script>

<p class="advice">
  <Icon name="bulb" />
  {#if hinting.hint}<b>{hinting.move}</b> {hinting.hint.reason}{:else}Thinking…{/if}
</p>

<style>
  .advice {
    order: 1;
    width: 100%;
    margin-top: 2px;
    color: var(--hint);
    font-size: 0.875rem;
    line-height: 1.2;
  }
</style>
