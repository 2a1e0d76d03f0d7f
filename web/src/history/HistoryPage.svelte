<!-- @component #/history, #/history/share/{game} and #/history/challenge/{version}/{code}. -->
<script lang="ts">
  import Challenge from "./Challenge.svelte";
  import Games from "./Games.svelte";

  let { args }: { args: string[] } = $props();
</script>

{#if args[0] === "challenge"}
  {#key args.join("/")}<Challenge link="duelhall:{args.join('/')}" />{/key}
{:else}
  <Games sharing={args[0] === "share" ? args[1] : undefined} />
{/if}
