<!-- @component A tile for each game, which opens its replay. -->
<script lang="ts" module>
  import type { End, GamesShown, SimulatedGames, StudyStatus } from "../messages";

  /** Out here, so that coming back from a replay finds the same page. */
  const place = $state({ study: "", shown: "all" as GamesShown, start: 0 });
</script>

<script lang="ts">
  import { untrack } from "svelte";
  import { http, reasonOf, reply } from "../http";
  import Emblem from "../ui/Emblem.svelte";
  import Icon from "../ui/Icon.svelte";
  import Segments from "../ui/Segments.svelte";

  const A_PAGE = 60;
  const ENDS: Record<End, string> = { win: "won", loss: "lost", unfinished: "cut off", error: "failed" };
  let { status, variant }: { status: StudyStatus; variant: number } = $props();
  const { id, played } = $derived(status);
  const found = $derived(status.findings[variant]);
  const options = $derived({
    all: "All",
    win: "Won",
    loss: "Lost",
    ...(found?.unfinished || found?.errors || place.shown === "other" ? { other: "Other" } : {}),
    ...(status.findings.length > 1 ? { differing: "Differing" } : {}),
  } as Record<GamesShown, string>);
  let page = $state.raw<SimulatedGames>({ games: [], total: 0 });
  let problem = $state("");
  untrack(() => place.study === id || Object.assign(place, { study: id, shown: "all", start: 0 }));

  $effect(() => {
    let current = played > 0;
    const params = { path: { study_id: id, variant }, query: { shown: place.shown, start: place.start } };
    reply(http.GET("/api/lab/studies/{study_id}/games/{variant}", { params })).then(
      (fetched) => {
        if (!current) return;
        [page, problem] = [fetched, ""];
        if (!fetched.games.length) place.start = 0;
      },
      (error) => current && (problem = reasonOf(error)),
    );
    return () => (current = false);
  });
</script>

<section class="panel plot">
  <h2 class="heading">Watch a game</h2>
  <div class="row">
    <Segments
      label="Games shown"
      {options}
      value={place.shown}
      onchange={(shown) => Object.assign(place, { shown, start: 0 })}
    />
    <span class="soft small count">
      {#if page.total}{place.start + 1} to {place.start + page.games.length} of {page.total}{/if}
    </span>
    <button
      class="button slim back"
      aria-label="Earlier games"
      disabled={!place.start}
      onclick={() => (place.start -= A_PAGE)}
    >
      <Icon name="next" />
    </button>
    <button
      class="button slim"
      aria-label="Later games"
      disabled={place.start + A_PAGE >= page.total}
      onclick={() => (place.start += A_PAGE)}
    >
      <Icon name="next" />
    </button>
  </div>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <ul>
    {#each page.games as { number, end, turns } (number)}
      {const words = $derived(`Game ${number}: ${ENDS[end]}${turns ? ` in turn ${turns}` : ""}`)}
      <li>
        <a class={end} href="#/lab-replay/{id}/{variant}/{number}" aria-label={words} title={words}>
          <Emblem name={end === "win" ? "laurels-trophy" : end === "loss" ? "tombstone" : "cog"} />{turns || ""}
        </a>
      </li>
    {/each}
  </ul>
  <p class="soft small">
    {page.total ? "Each tile is a game, with the turn that it ended in." : "There is no such game."}
  </p>
</section>

<style>
  .count {
    flex: 1;
    text-align: right;
    white-space: nowrap;
  }
  @media (max-width: 599px) {
    .row > :global([role="group"]) {
      flex-basis: 100%;
    }
  }
  .back :global(svg) {
    rotate: 180deg;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.3rem, 1fr));
    gap: var(--space-1);
  }
  a {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 3px;
    height: 2.5rem;
    border: 1px solid var(--line);
    border-radius: 0.45rem;
    color: var(--text-soft);
    font: 700 1.05rem / 1 var(--font-card);
    text-decoration: none;
  }
  a:hover {
    border-color: currentColor;
    filter: brightness(1.3);
  }
  .win {
    border-color: #f4c96466;
    background: #3a2e14;
    color: var(--gold);
  }
  .loss {
    border-color: #ff7d6b44;
    background: #2d1520;
    color: #ffa093;
  }
</style>
