<!-- @component In place of a table that is not there yet, or not at all. -->
<script lang="ts">
  import Logo from "../ui/Logo.svelte";

  let { reason = null }: { reason?: string | null } = $props();
</script>

<main>
  <Logo />
  {#if reason}
    <p role="alert">{reason}</p>
    <a class="button gold" href="#/">Start a new game</a>
  {:else}
    <p class="soft" role="status">Setting the table… If this lasts, check that Duelhall is still running.</p>
  {/if}
</main>

<style>
  main {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-4);
    min-height: 100dvh;
    padding: var(--space-4);
    text-align: center;
  }
</style>
