<!-- @component The finished games, beside the wins and losses. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { count } from "../card/facts";
  import { http, reasonOf, reply, upload } from "../http";
  import type { History, HistoryEntry } from "../messages";
  import Dialog from "../ui/Dialog.svelte";
  import Emblem from "../ui/Emblem.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import Icon from "../ui/Icon.svelte";
  import { narrow } from "../ui/layout";
  import Segments from "../ui/Segments.svelte";
  import GameRow from "./GameRow.svelte";
  import PasteChallenge from "./PasteChallenge.svelte";
  import Scores from "./Scores.svelte";
  import Share from "./Share.svelte";
  import { KINDS, title } from "./words";

  let { sharing }: { sharing: string | undefined } = $props();

  const PAGE = 30;
  const ASK_MS = 500;
  let history = $state.raw<History | null>(null);
  let problem = $state("");
  let kind = $state<keyof typeof KINDS | "all">("all");
  let shown = $state(PAGE);
  let doomed = $state.raw<HistoryEntry | null>(null);
  let pasting = $state(false);

  const entries = $derived(history?.entries.filter(({ game }) => kind === "all" || game.kind === kind) ?? []);

  async function attempt(work: () => Promise<unknown>) {
    problem = "";
    await work().catch((error) => (problem = reasonOf(error)));
  }
  const refresh = async () => (history = await reply(http.GET("/api/history")));
  const open = (file: File) =>
    attempt(async () => (location.hash = `#/replay/${(await reply(http.POST("/api/history", upload(file)))).id}`));

  function remove(id: string) {
    doomed = null;
    void attempt(() => http.DELETE("/api/history/{game_id}", { params: { path: { game_id: id } } }).finally(refresh));
  }

  /** Before the hall, which would take the file for a deck. */
  function drop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void open(file);
  }

  onMount(() => void attempt(refresh));
  $effect(() => {
    if (!history?.filing) return;
    const timer = setTimeout(() => refresh().catch((error) => (problem = reasonOf(error))), ASK_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window ondropcapture={drop} />

<main>
  <section class="panel stack games">
    <header>
      <h1 class="title">History</h1>
      <div class="row">
        <button class="button" onclick={() => (pasting = true)}>Take a challenge</button>
        <FileButton onfile={open}>Open a replay</FileButton>
      </div>
    </header>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    {#each history?.notices ?? [] as notice (notice)}<p class="problem small">{notice}</p>{/each}
    {#if narrow.current && history?.by_deck.length}
      <details>
        <summary class="heading"><Icon name="next" />Wins and losses</summary>
        <Scores {history} />
      </details>
    {/if}
    {#if history?.filing}<p class="soft" role="status">Making the replay of {count(history.filing, "game")}…</p>{/if}
    {#if history?.entries.length}
      <div class="filter">
        <h2 class="heading">Finished games</h2>
        <Segments label="Show" options={{ all: "All", ...KINDS }} value={kind} onchange={(chosen) => (kind = chosen)} />
      </div>
      <ul aria-label="Finished games">
        {#each entries.slice(0, shown) as entry (entry.id)}
          <GameRow {entry} ondelete={() => (doomed = entry)} />
        {:else}
          <li class="soft">No game of that kind has been finished yet.</li>
        {/each}
      </ul>
      {#if entries.length > shown}<button class="button" onclick={() => (shown += PAGE)}>Show older games</button>{/if}
    {:else if history && !history.filing}
      <div class="empty">
        <span><Emblem name="scroll-unfurled" /></span>
        <h2>No finished games yet</h2>
        <p class="soft">
          Each game that you finish is kept here, to watch again or to send to a friend as a challenge.
        </p>
        <a class="button gold" href="#/">Play a game</a>
      </div>
    {:else if !history && !problem}
      <p class="empty soft" role="status">Gathering your games…</p>
    {/if}
  </section>
  {#if !narrow.current && history?.by_deck.length}
    <aside class="panel" aria-label="Wins and losses">
      <h2 class="heading">Wins and losses</h2>
      <Scores {history} />
    </aside>
  {/if}
</main>

{#if sharing}{#key sharing}<Share id={sharing} onclose={() => location.replace("#/history")} />{/key}{/if}
{#if pasting}<PasteChallenge onclose={() => (pasting = false)} />{/if}
{#if doomed}
  {const { id, game, imported } = $derived(doomed)}
  <Dialog title="Delete this game?" width="28rem" onclose={() => (doomed = null)}>
    <p><b>{title(game)}</b></p>
    <p class="soft">Its replay goes for good{imported ? "" : ", and it no longer counts as a win or a loss"}.</p>
    {#snippet footer()}
      <button class="button" onclick={() => (doomed = null)}>Keep it</button>
      <button class="button gold" onclick={() => remove(id)}>Yes, delete it</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  main {
    --text-hero: 2.2rem;
    display: flex;
    flex: 1;
    gap: var(--space-4);
  }
  .games {
    container-type: inline-size;
    flex: 1;
    min-width: 0;
    padding: clamp(0.75rem, 3vw, 1.5rem);
  }
  header,
  .filter {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2) var(--space-4);
  }
  .filter .heading {
    flex: 1 0 9rem;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  .empty {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    max-width: 24rem;
    margin: auto;
    padding-block: var(--space-5);
    text-align: center;
  }
  .empty span {
    color: var(--gold);
    font-size: 5rem;
    line-height: 1;
  }
  .empty h2 {
    font: 700 var(--text-xl) var(--font-display);
  }
  aside {
    flex: none;
    width: 22rem;
    padding: var(--space-5);
  }
  summary {
    min-height: var(--touch);
    cursor: pointer;
  }
  [open] summary :global(svg) {
    rotate: 90deg;
  }
  @media (max-width: 599px) {
    header .row,
    header .row > :global(*),
    .filter > :global(div) {
      flex: 1 1 auto;
    }
    .filter > :global(div) {
      width: 100%;
    }
  }
</style>
