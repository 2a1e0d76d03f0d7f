<!-- @component In place of a table that is not there yet, or not at all. -->
<script lang="ts">
  import NoticePage from "../ui/NoticePage.svelte";

  let { reason = null }: { reason?: string | null } = $props();
</script>

<NoticePage>
  {#if reason}
    <p role="alert">{reason}</p>
    <a class="button gold" href="#/">Start a new game</a>
  {:else}
    <p class="soft" role="status">Setting the table… If this lasts, check that Duelhall is still running.</p>
  {/if}
</NoticePage>
