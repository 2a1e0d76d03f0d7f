<script lang="ts">
  import Hall from "./hall/Hall.svelte";
  import Table from "./solitaire/Table.svelte";

  let address = $state(location.hash);
  const [page = "", game] = $derived(address.split("/").slice(1));
</script>

<svelte:window onhashchange={() => (address = location.hash)} />

{#if page === "game" && game}
  {#key game}<Table id={game} />{/key}
{:else}
  <Hall {page} />
{/if}
