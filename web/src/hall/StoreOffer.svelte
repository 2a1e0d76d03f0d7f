<!-- @component The card download, and how it is going. -->
<script lang="ts">
  import Emblem from "../ui/Emblem.svelte";
  import { useLobby } from "./lobby.svelte";

  let { brief = false }: { brief?: boolean } = $props();
  const lobby = useLobby();
  const store = $derived(lobby.store);
</script>

{#if store?.busy}
  <p class="small" role="status">{store.stage}…</p>
  {#if store.progress === null}<progress aria-label={store.stage}></progress>{:else}<progress
      aria-label={store.stage}
      value={store.progress}
    ></progress>{/if}
{:else if store}
  {#if store.error}<p class="problem small" role="alert">{store.error}</p>{/if}
  {#if !store.cards && !brief}<p class="small">
      Download the card list once, and any deck of yours can play. The built-in decks need nothing.
    </p>{/if}
  <button class="button" onclick={lobby.downloadCards}>
    <Emblem name="cloud-download" />{store.cards ? "Update the cards" : "Download the cards"}
  </button>
{/if}

<style>
  progress {
    width: 100%;
    accent-color: var(--gold);
  }
</style>
