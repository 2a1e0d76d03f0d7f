<!-- @component A finished run: its score, its fights, and a line to share. -->
<script lang="ts">
  import type { RunView } from "../../messages";
  import LastChance from "../../puzzle/LastChance.svelte";
  import CopyBox from "../../rooms/CopyBox.svelte";
  import Emblem from "../../ui/Emblem.svelte";
  import Medallion from "../Medallion.svelte";
  import { FIGHTS, figure, fixtureOf, titleOf } from "../words";

  let { run }: { run: RunView } = $props();
  const { summary } = $derived(run);
  const won = $derived(summary.ended === "won");
  const lastFight = $derived(run.fights.at(-1));
  const places = $derived(
    run.acts
      .flat()
      .map((row, at) => row[run.path[at] ?? -1])
      .filter((place) => place?.foe),
  );
  const link = $derived(summary.daily ? `\n${location.origin}/#/run/${summary.id}` : "");
</script>

<main class="land" data-attribute={won ? "divine" : "fire"}>
  <div class="words">
    <p class="eyebrow">{titleOf(summary)} · {summary.starter}</p>
    <h1 class="title">{won ? "The road is yours" : "The road ends here"}</h1>
  </div>
  <ol>
    {#each { length: FIGHTS }, at (at)}
      {const [fight, place] = $derived([run.fights[at], places[at]])}
      <li class={{ lost: !fight?.won }}>
        {#if fight && place}
          <a href="#/replay/{fight.game}" title="Watch the replay">
            <Medallion of={place.foe?.rule ?? fixtureOf(place)} tint={place.foe?.attribute} />
            <b>{fight.foe}</b>
            <span class="small">{fight.won ? `Won in ${fight.turns} turns` : "Lost"}</span>
          </a>
        {:else}
          <span class="unfought">{at + 1}</span>
        {/if}
      </li>
    {/each}
  </ol>
  <div class="panels">
    <section class="panel">
      <h2 class="heading">Score</h2>
      {#each Object.entries(run.points) as [what, points] (what)}
        <p class="line"><span>{what}</span><b>{figure(points)}</b></p>
      {/each}
      <p class="line total"><span>Total</span><b>{figure(summary.score)}</b></p>
    </section>
    <section class="panel">
      {#if run.opened.length}
        <h2 class="heading">Now open</h2>
        {#each run.opened as what (what)}<p><Emblem name="sparkles" /> {what}</p>{/each}
      {/if}
      {#if summary.ended === "lost" && lastFight?.game}<LastChance id={lastFight.game} />{/if}
      <h2 class="heading">Share it</h2>
      <CopyBox label="Your result" text={run.share + link} />
      {#if link}<p class="soft small">A friend can paste this into their own Duelhall, and play the same run.</p>{/if}
      <a class="button gold onward" href="#/campaign/{encodeURIComponent(summary.starter)}">Another run</a>
    </section>
  </div>
</main>

<style>
  main {
    --sun: 50% 30%;
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: space-evenly;
    gap: var(--space-4);
    padding: var(--space-4);
    border: 2px solid #a87c30;
    border-radius: 1.4rem;
    box-shadow: inset 0 0 4rem #000c;
  }
  .words {
    text-align: center;
  }
  ol {
    --medallion: 4.2rem;
    display: grid;
    grid-template-columns: repeat(9, minmax(0, 7.5rem));
    gap: var(--space-3) var(--space-1);
  }
  li,
  li a {
    display: flex;
    flex-direction: column;
    align-items: center;
    color: inherit;
    line-height: 1.15;
    text-align: center;
    text-decoration: none;
  }
  li b {
    margin-top: var(--space-2);
    font-family: var(--font-card);
  }
  li a:hover b {
    text-decoration: underline;
  }
  .lost {
    --rim: var(--horde);
  }
  .unfought {
    align-content: center;
    width: var(--medallion);
    height: var(--medallion);
    border: 2px dashed #fff4;
    border-radius: 50%;
    font: 700 1.4rem var(--font-card);
  }
  .panels {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
    width: min(100%, 52rem);
  }
  section {
    display: flex;
    flex: 1 1 16rem;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-4);
  }
  section + section {
    flex-grow: 3;
  }
  .line {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }
  .total,
  .onward {
    margin-top: auto;
  }
  .total b {
    color: var(--gold);
    font: 700 2.6rem / 1 var(--font-card);
  }
  @media (max-width: 899px) {
    main {
      --text-hero: 1.9rem;
      padding: var(--space-3);
    }
    ol {
      --medallion: 3rem;
      grid-template-columns: repeat(3, minmax(0, 7.5rem));
    }
  }
</style>
