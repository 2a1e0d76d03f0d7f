<!-- @component Beside a new run: those under way, today's, and the best so far. -->
<script lang="ts">
  import type { CampaignHome } from "../messages";
  import Medallion from "./Medallion.svelte";
  import Rule from "./Rule.svelte";
  import { dayOf, FIGHTS, figure, titleOf } from "./words";

  let { home }: { home: CampaignHome } = $props();
  const MOST_SHOWN = 6;
  const today = $derived(home.runs.find((run) => run.daily === home.today));
  const going = $derived(home.runs.filter((run) => !run.ended && run !== today));
  const best = $derived(
    home.runs
      .filter((run) => run.ended)
      .sort((one, other) => other.score - one.score)
      .slice(0, MOST_SHOWN),
  );
</script>

<aside>
  {#if going.length}
    <section class="panel going">
      <h2 class="heading">Carry on your run</h2>
      {#each going as run (run.id)}
        <div class="line">
          <p>
            <b>{run.starter}</b>
            <span class="soft small">{titleOf(run)} · {run.fights_won} of {FIGHTS} won · {run.lp} LP</span>
          </p>
          <a class="button gold" href="#/run/{run.id}">Resume</a>
        </div>
      {/each}
    </section>
  {/if}
  <section class="panel land daily" data-attribute="dark">
    <div class="line">
      <div>
        <p class="eyebrow">{dayOf(home.today)}</p>
        <h2 class="title">Daily run</h2>
      </div>
      <Medallion of="sunrise" tint="light" />
    </div>
    <p>The same map for everyone, and one go at it. Today’s deck is <b>{home.daily_starter}</b>.</p>
    <a class="button" href="#/run/daily-{home.today}">
      {today?.ended ? `You scored ${figure(today.score)}: share it` : today ? "Resume today’s run" : "Play today’s run"}
    </a>
  </section>
  <section class="panel best">
    <h2 class="heading">{best.length ? "Your best runs" : "How a run goes"}</h2>
    {#each best as run (run.id)}
      <a class="line" href="#/run/{run.id}">
        <p>
          <b>{run.ended === "won" ? "Victory" : `${run.fights_won} of ${FIGHTS} fights`}</b>
          <span class="soft small">{titleOf(run)} · {run.starter}</span>
        </p>
        <span class="score">{figure(run.score)}</span>
      </a>
    {:else}
      <Rule of="crossed-swords" tint="earth" name="Pick your road" text="You see each Horde before you fight it." />
      <Rule of="broken-shield" tint="fire" name="Take its Shields" text="Each win adds a card to your deck." />
      <Rule of="open-treasure-chest" name="Gather keepsakes" text="Each bends a rule for the whole run." />
      <Rule of="hearts" tint="water" name="Mind your LP" text="They carry over, and one loss ends the run." />
      <Rule of="crowned-skull" tint="dark" name="Beat three bosses" text="A win opens the next rank." />
    {/each}
  </section>
</aside>

<style>
  aside,
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
  }
  section {
    padding: var(--space-3) var(--space-4) var(--space-4);
  }
  .daily {
    --sun: 85% 25%;
    --medallion: 4rem;
    --text-hero: 2rem;
  }
  .best {
    flex: 1;
    gap: var(--space-2);
  }
  .line {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    color: inherit;
    text-decoration: none;
  }
  a.line:hover b {
    text-decoration: underline;
  }
  .line b {
    display: block;
  }
  .score {
    color: var(--gold);
    font: 700 1.5rem var(--font-card);
  }
  @media (min-width: 1100px) {
    /* A long list scrolls this column, and never pushes Set out from the window. */
    aside {
      contain: size;
      overflow-y: auto;
    }
  }
  @media (max-width: 1099px) {
    aside {
      display: contents;
    }
    .going {
      order: -1;
    }
  }
</style>
