<!-- @component #/lab, and #/lab/{study}/{variant}. -->
<script lang="ts">
  import { http, reasonOf, reply } from "../http";
  import { count } from "../card/facts";
  import { useLobby } from "../hall/lobby.svelte";
  import type { LabHome, StudyOrder, StudyStatus } from "../messages";
  import { follow } from "./following";
  import "./lab.css";
  import Ladder from "./Ladder.svelte";
  import Plan from "./Plan.svelte";
  import Study from "./Study.svelte";

  let { args }: { args: string[] } = $props();
  const lobby = useLobby();
  const id = $derived(args[0] ?? "");
  const game = lobby.newGame;
  let order = $state<StudyOrder>({
    variants: game ? [{ decks: [game.deck], horde: game.horde, settings: game.settings, bot: "heuristic" }] : [],
    games: 500,
    seed: "1",
  });
  let bench = $state.raw<LabHome | null>(null);
  let status = $state.raw<StudyStatus | null>(null);
  let problem = $state("");
  let results = $state<HTMLElement>();
  const running = $derived(bench?.studies.find((study) => study.state === "running")?.id);
  const others = $derived(bench?.studies.filter((study) => study.id !== id) ?? []);

  const fail = (error: unknown) => (problem = reasonOf(error));
  const refresh = () => reply(http.GET("/api/lab")).then((found) => (bench = found), fail);

  $effect(() => {
    [status, problem] = [null, ""];
    void refresh();
    if (id)
      return follow(
        () => reply(http.GET("/api/lab/studies/{study_id}", { params: { path: { study_id: id } } })),
        hear,
        fail,
      );
  });

  function hear(found: StudyStatus) {
    if (!status) order = structuredClone(found.order);
    else if (found.state !== status.state) void refresh();
    status = found;
  }

  async function run() {
    problem = "";
    try {
      location.hash = `#/lab/${(await reply(http.POST("/api/lab/studies", { body: order }))).id}`;
      results?.focus();
    } catch (error) {
      fail(error);
    }
  }

  const stop = () =>
    running &&
    http.POST("/api/lab/studies/{study_id}/cancel", { params: { path: { study_id: running } } }).then(refresh, fail);
</script>

<main class="lab">
  {#if lobby.home && bench}
    <aside>
      <Plan home={lobby.home} {bench} bind:order running={!!running} onrun={run} onstop={stop} />
      {#if others.length}
        <nav class="panel plot" aria-label="Other studies">
          <h2 class="heading">Other studies</h2>
          {#each others as study (study.id)}
            <a class="clipped small" href="#/lab/{study.id}">
              {study.state === "running" ? "Running" : count(study.played, "game")}: {study.labels.join(" | ")}
            </a>
          {/each}
        </nav>
      {/if}
    </aside>
  {/if}
  <section class="results" aria-label="Results" tabindex="-1" bind:this={results}>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    {#if lobby.home && status}
      {#key id}<Study home={lobby.home} {status} variant={Number(args[1]) || 0} onstop={stop} />{/key}
    {:else if lobby.home && (!id || problem)}
      <Ladder home={lobby.home} deck={order.variants[0]?.decks[0]} />
    {/if}
  </section>
</main>

<style>
  main {
    display: grid;
    flex: 1;
    grid-template-columns: 23rem minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4);
  }
  aside,
  .results {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }
  .results {
    grid-column: -2;
    scroll-margin-top: 6rem;
  }
  nav a {
    padding-block: 0.25rem;
  }
  @media (max-width: 1099px) {
    main {
      grid-template-columns: minmax(0, 1fr);
      align-content: start;
    }
    .results {
      min-height: 100dvh;
      align-content: start;
      scroll-margin-top: var(--space-2);
    }
  }
</style>
