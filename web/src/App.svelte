<script lang="ts">
  import { http, reply } from "./http";
  import Guest from "./hall/Guest.svelte";
  import Hall from "./hall/Hall.svelte";
  import { pages } from "./pages";
  import Table from "./solitaire/Table.svelte";

  let address = $state(location.hash);
  const [path = "", ...args] = $derived(address.split("/").slice(1));
  const page = $derived(pages.find((each) => each.path === path));

  // If the server cannot be reached, the page that was asked for says so itself.
  let guest = $state(false);
  reply(http.GET("/api/visitor")).then(
    (visitor) => (guest = !visitor.host),
    () => {},
  );
</script>

<svelte:window onhashchange={() => (address = location.hash)} />

{#if guest && !page?.forGuests}
  <Guest />
{:else if path === "game" && args[0]}
  {#key args[0]}<Table id={args[0]} />{/key}
{:else if page && !page.inHall}
  {#await page.load() then { default: Whole }}<Whole {args} />{/await}
{:else}
  <Hall {path} {page} {args} />
{/if}
