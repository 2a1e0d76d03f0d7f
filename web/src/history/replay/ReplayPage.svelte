<!-- @component #/replay/{game}: a finished game, on the real table. -->
<script lang="ts">
  import { http, reasonOf, reply } from "../../http";
  import type { Replay } from "../../messages";
  import RoomTable from "../../scry/RoomTable.svelte";
  import NoticePage from "../../ui/NoticePage.svelte";
  import Controls from "./Controls.svelte";
  import { Player } from "./player.svelte";

  interface Props {
    args: string[];
    load?: (id: string) => Promise<Replay>;
    /** Where it was opened from. */
    back?: { href: string; label: string };
  }
  // The client's types lose a change's tuples.
  const filed = (game_id: string) =>
    reply(http.GET("/api/history/{game_id}", { params: { path: { game_id } } })) as Promise<Replay>;
  let { args, load = filed, back = { href: "#/history", label: "Back to History" } }: Props = $props();
  const id = $derived(args[0] ?? "");
</script>

{#snippet trouble(reason: string)}
  <NoticePage>
    <p class="problem" role="alert">{reason}</p>
    <a class="button" href={back.href}>{back.label}</a>
  </NoticePage>
{/snippet}

{#key id}
  {#await load(id).then((replay) => new Player(replay))}
    <NoticePage>
      <p class="soft" role="status">Laying out the replay…</p>
    </NoticePage>
  {:then player}
    <!-- A file from elsewhere may be well formed, and still hold a table that cannot be drawn. -->
    <svelte:boundary>
      <RoomTable line={player} onleave={() => (location.hash = back.href)}>
        {#snippet panel()}<Controls {player} back={back.href} />{/snippet}
      </RoomTable>
      {#snippet failed()}{@render trouble("This replay is damaged: part of it cannot be drawn.")}{/snippet}
    </svelte:boundary>
  {:catch error}
    {@render trouble(reasonOf(error))}
  {/await}
{/key}
