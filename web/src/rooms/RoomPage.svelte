<script lang="ts">
  import Stages from "./Stages.svelte";

  let { args }: { args: string[] } = $props();
  const id = $derived(args[0] || "none");
</script>

{#key id}<Stages {id} />{/key}
