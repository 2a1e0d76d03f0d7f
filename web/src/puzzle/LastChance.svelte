<!-- @component After a loss: the search for the last turn that could have been won, and the way to it. -->
<script lang="ts">
  import { reasonOf } from "../http";
  import { searchGame, searchRoom } from "./asking";

  let { id, ofRoom = false }: { id: string; ofRoom?: boolean } = $props();
  // A room's every update gives the id anew, and must not begin the search again.
  const asked = $derived(id);
  const search = $derived(ofRoom ? searchRoom(asked) : searchGame(asked));
</script>

<div class="last-chance" role="status">
  {#await search}
    <p class="soft">Could it have been won? A bot is going back through your turns…</p>
  {:then found}
    {#if found}
      <p>It could still have been won from <b>turn {found.turn}</b>.</p>
      <a class="button" href={ofRoom ? `#/room/${id}/puzzle` : `#/puzzle/${found.link}`}>Try the puzzle</a>
    {:else}
      <p class="soft">A bot went back through every turn, and found no way to win this deal.</p>
    {/if}
  {:catch error}
    <p class="soft">{reasonOf(error)}</p>
  {/await}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    min-height: 3.75rem;
    padding: var(--space-2) var(--space-3);
    border-radius: 0.6rem;
    background: #ffffff0f;
    text-align: left;
  }
  a {
    flex: none;
  }
</style>
