<!-- @component A study's findings, which firm up as its games come in. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { count } from "../card/facts";
  import type { CardInfo, Home, StudyStatus } from "../messages";
  import { http, reply } from "../http";
  import Banner from "./Banner.svelte";
  import Cards from "./Cards.svelte";
  import Games from "./Games.svelte";
  import Lengths from "./Lengths.svelte";
  import Losses from "./Losses.svelte";
  import SideBySide from "./SideBySide.svelte";
  import { botName, LETTERS, mood, percent, range } from "./words";

  interface Props {
    home: Home;
    status: StudyStatus;
    variant: number;
    onstop: () => void;
  }
  let { home, status, variant, onstop }: Props = $props();
  const { id, order, played, findings } = $derived(status);
  const running = $derived(status.state === "running");
  const found = $derived(findings[variant] ?? findings[0]);
  const shown = $derived(found ? findings.indexOf(found) : 0);
  const several = $derived(order.variants.length > 1);
  const assisted = $derived([...new Set([...(found?.assisted ?? []), ...(found?.assisted_in_horde ?? [])])]);

  let cards = $state.raw<CardInfo[]>([]);
  // Without them, the cards are still named.
  reply(http.GET("/api/lab/studies/{study_id}/cards", { params: { path: { study_id: untrack(() => id) } } })).then(
    (known) => (cards = known.cards),
    () => {},
  );
</script>

<Banner rate={found?.win_rate ?? { value: 0, low: 0, high: 0 }} bubbling={running}>
  {#if found}
    <h1>{several ? `${LETTERS[shown]} · ` : ""}{found.deck} against {found.horde}</h1>
    <p class="headline"><span class="title">{percent(found.win_rate.value)}</span> <b>{mood(found.win_rate)}</b></p>
    <p>
      The {botName(found.bot).toLowerCase()} won {found.wins.toLocaleString("en")} of {count(found.games, "game")}. Its
      true rate is from <b>{range(found.win_rate)}</b>, with 95% confidence.
    </p>
  {:else}
    <h1>The Lab</h1>
    <p class="headline"><b>{running ? "Shuffling…" : "No game was played"}</b></p>
  {/if}
  <div class="row">
    {#if running}
      <progress aria-label="Games played" max={order.games} value={played}></progress>
      <span class="figure">{played.toLocaleString("en")} / {order.games.toLocaleString("en")}</span>
      <button class="button slim" onclick={onstop}>Stop</button>
    {:else if found}
      <a class="button slim" href="/api/lab/studies/{id}/csv" download>Games as CSV</a>
      <a class="button slim" href="/api/lab/studies/{id}/json" download>Findings as JSON</a>
    {/if}
    <span class={["soft small", { unseen: status.state !== "cancelled" }]} role="status">
      {{ running: "Running.", done: "Finished.", cancelled: "Stopped early.", failed: "" }[status.state]}
    </span>
  </div>
</Banner>

{#if status.problem}<p class="problem" role="alert">{status.problem}</p>{/if}
{#if found}
  {#if found.errors}
    <p class="problem">
      {count(found.errors, "game")} failed through a fault of Duelhall’s own, and did not count: {found.faults[0]
        ?.error}
    </p>
  {/if}
  {#if several}<SideBySide {home} {status} {shown} />{/if}
  {#if assisted.length}
    <details class="panel">
      <summary>
        <b>{count(assisted.length, "assisted card")} went unused</b>, but for stats and whatever was understood.
      </summary>
      <p class="soft">{assisted.join(" · ")}</p>
    </details>
  {/if}
  <div class="pair">
    <Lengths {found} />
    <Losses {found} />
  </div>
  <Cards {found} {cards} />
  <Games {status} variant={shown} />
{/if}

<style>
  h1 {
    color: #ffe3b8;
    font-size: var(--text-s);
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }
  .headline {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--space-4);
  }
  .headline b {
    font: 700 var(--text-xl) / 1.2 var(--font-display);
  }
  .row {
    min-height: 2rem;
  }
  progress {
    flex: 1;
    width: 0;
    accent-color: var(--gold);
  }
  .pair {
    display: grid;
    grid-template-columns: 3fr 2fr;
    gap: var(--space-3);
  }
  summary,
  details p {
    padding: var(--space-2) var(--space-4);
    overflow-wrap: anywhere;
  }
  summary {
    cursor: pointer;
  }
  @media (max-width: 699px) {
    .pair {
      grid-template-columns: minmax(0, 1fr);
    }
    .headline b {
      font-size: var(--text-l);
    }
  }
</style>
