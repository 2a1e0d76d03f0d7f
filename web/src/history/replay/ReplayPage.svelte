<!-- @component #/replay/{game}: a finished game, on the real table. -->
<script lang="ts">
  import { reasonOf } from "../../api";
  import RoomTable from "../../scry/RoomTable.svelte";
  import Logo from "../../ui/Logo.svelte";
  import { archive } from "../api";
  import Controls from "./Controls.svelte";
  import { Player } from "./player.svelte";

  let { args }: { args: string[] } = $props();
  const id = $derived(args[0] ?? "");
</script>

{#snippet trouble(reason: string)}
  <main>
    <Logo />
    <p class="problem" role="alert">{reason}</p>
    <a class="button" href="#/history">Back to History</a>
  </main>
{/snippet}

{#key id}
  {#await archive.replay(id).then((replay) => new Player(replay))}
    <main>
      <Logo />
      <p class="soft" role="status">Laying out the replay…</p>
    </main>
  {:then player}
    <!-- A file from elsewhere may be well formed, and still hold a table that cannot be drawn. -->
    <svelte:boundary>
      <RoomTable line={player} onleave={() => (location.hash = "#/history")}>
        {#snippet panel()}<Controls {player} />{/snippet}
      </RoomTable>
      {#snippet failed()}{@render trouble("This replay is damaged: part of it cannot be drawn.")}{/snippet}
    </svelte:boundary>
  {:catch error}
    {@render trouble(reasonOf(error))}
  {/await}
{/key}

<style>
  main {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-4);
    min-height: 100dvh;
    padding: var(--space-4);
  }
</style>
