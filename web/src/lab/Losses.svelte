<!-- @component What ended the games that were not won, and how near they came. -->
<script lang="ts">
  import type { Findings } from "../messages";
  import Shield from "../solitaire/Shield.svelte";
  import { lossName } from "./words";

  let { found }: { found: Findings } = $props();
  const causes = $derived(
    [
      ...Object.entries(found.lost_by).map(([reason, games]) => ({ name: lossName(reason), games })),
      ...(found.unfinished ? [{ name: "Cut off: neither side could end it", games: found.unfinished }] : []),
    ].sort((one, other) => other.games - one.games),
  );
  const standing = $derived(
    Array.from({ length: Number(found.settings.shields) + 1 }, (_, left) => found.shields_left[left] ?? 0),
  );
</script>

<section class="panel plot">
  <h2 class="heading">How it was lost</h2>
  <ul>
    {#each causes as { name, games } (name)}
      <li class="cause">
        <span>{name}</span>
        <span class="figure">{games}</span>
        <span class="lost" style:width="{(games / (found.losses + found.unfinished)) * 100}%"></span>
      </li>
    {:else}
      <li class="soft">It never was.</li>
    {/each}
  </ul>
  {#if found.losses && standing.length > 1}
    <p class="soft small">Shields still standing at a loss</p>
    <ol>
      {#each standing as games, left (left)}
        <li>
          <span class="unseen">{left} standing:</span>
          <span class="small">{games}</span>
          <span class="lost" style:height="{(games / Math.max(...standing)) * 2.6}rem"></span>
          <span class="crest" aria-hidden="true"><span><Shield broken={!left} /></span><b>{left}</b></span>
        </li>
      {/each}
    </ol>
  {/if}
</section>

<style>
  .cause {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 2px;
    margin-bottom: var(--space-1);
  }
  .cause .lost {
    grid-column: 1 / -1;
    height: 0.45rem;
    border-radius: 3px;
  }
  ol {
    display: flex;
    flex: 1;
    align-items: end;
    gap: var(--space-1);
  }
  ol li {
    position: relative;
    display: grid;
    flex: 1;
    gap: 2px;
    text-align: center;
  }
  ol .lost {
    border-radius: 3px 3px 0 0;
  }
  .crest {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 3px;
  }
  .crest span {
    width: 1rem;
    height: 1.2rem;
  }
</style>
