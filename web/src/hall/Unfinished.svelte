<script lang="ts">
  import { count } from "../card/facts";
  import type { GameSummary } from "../messages";
  import Sure from "../ui/Sure.svelte";
  import Shield from "../solitaire/Shield.svelte";
  import { useLobby } from "./lobby.svelte";

  let { games }: { games: GameSummary[] } = $props();
  const lobby = useLobby();
  let all = $state(false);
</script>

<section class="panel">
  <h2 class="heading">Carry on your game</h2>
  {#each all ? games : games.slice(0, 1) as game (game.id)}
    <div class="game">
      <div>
        <b>{game.deck} · turn {game.turn} · {game.lp} LP</b>
        <div class="shields soft small">
          {#each { length: game.shields }, index (index)}<span>
              <Shield broken={index >= game.shields_left} />
            </span>{/each}
          {count(game.shields_left, "Shield")} left
        </div>
        <p class="soft small">
          Against {game.horde}.
          <Sure look="link" label="Delete" question="Delete for good?" onsure={() => lobby.deleteGame(game.id)} />
        </p>
      </div>
      <a class="button" href="#/game/{game.id}">Resume</a>
    </div>
  {/each}
  {#if games.length > 1 && !all}<button class="link small" onclick={() => (all = true)}>
      {count(games.length - 1, "older game")}
    </button>{/if}
</section>

<style>
  section {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-4);
  }
  section > .link {
    justify-self: start;
  }
  .game {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }
  .shields {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 3px;
    margin: var(--space-1) 0;
  }
  .shields span {
    width: 1.25rem;
    height: 1.5rem;
  }
</style>
