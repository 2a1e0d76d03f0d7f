<script lang="ts">
  import Mat from "./Mat.svelte";
  import Setup from "./Setup.svelte";

  let { args }: { args: string[] } = $props();
  const id = $derived(args[0]);
</script>

{#if id}{#key id}<Mat {id} />{/key}{:else}<Setup />{/if}
