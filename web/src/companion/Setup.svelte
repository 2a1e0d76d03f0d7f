<!-- @component Before a companion game: who holds the Horde, how hard it is, and the games to carry on. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { http, reasonOf, reply } from "../http";
  import { count } from "../card/facts";
  import { Lobby, setLobby } from "../hall/lobby.svelte";
  import MoreSettings from "../hall/MoreSettings.svelte";
  import "../hall/tiles.css";
  import type { CompanionSummary } from "../messages";
  import Shield from "../solitaire/Shield.svelte";
  import Emblem from "../ui/Emblem.svelte";
  import Icon from "../ui/Icon.svelte";
  import { narrow } from "../ui/layout";
  import Logo from "../ui/Logo.svelte";
  import Sure from "../ui/Sure.svelte";
  import { begin } from "./starting";
  import { wholeNumber } from "./numbers";
  import OnYourPhone from "./OnYourPhone.svelte";

  const lobby = setLobby(new Lobby());
  let games = $state.raw<CompanionSummary[]>([]);
  let onPaper = $state(false);
  let paperCards = $state("100");
  let waived = $state("");
  let tuning = $state(false);
  let busy = $state(false);
  let problem = $state("");

  async function attempt(work: () => Promise<unknown>) {
    [busy, problem] = [true, ""];
    await work().catch((error) => (problem = reasonOf(error)));
    busy = false;
  }
  const list = async () => (games = await reply(http.GET("/api/companion")));
  const remove = (id: string) =>
    attempt(() => http.DELETE("/api/companion/{game_id}", { params: { path: { game_id: id } } }).then(list));
  const start = () =>
    attempt(async () => {
      const cards = onPaper ? wholeNumber(paperCards) : 0;
      if (cards === null) throw new Error("Type how many cards your Horde has, as a whole number.");
      const horde = onPaper ? undefined : lobby.horde;
      const settings = { ...lobby.difficulty?.settings, ...horde?.settings, ...Object.fromEntries(lobby.changes) };
      if (onPaper) settings.waived_costs = waived.split("\n").join("|");
      await begin({ horde: horde?.id ?? null, settings, paper_cards: cards });
    });

  onMount(() => {
    void attempt(list);
    return lobby.open();
  });
</script>

{#snippet choice(group: string, checked: boolean, onchange: () => void, name: string, blurb: string)}
  <label class="tile worded">
    <input class="unseen" type="radio" name={group} {checked} {onchange} />
    <b>{name}</b>
    <span class="soft small">{blurb}</span>
    <span class="medal"><Icon name="check" /></span>
  </label>
{/snippet}

<main class="stack">
  <Logo />
  <section class="panel">
    <header>
      <div>
        <h1 class="title">Paper companion</h1>
        <p>Play your real deck on the table. Tell it your monsters, and it runs the Horde and does the sums.</p>
      </div>
      <Emblem name="card-draw" />
    </header>
    {#if lobby.home}
      <div class="stack choices">
        <h2 class="heading">Who holds the Horde?</h2>
        <div class="pair" role="radiogroup" aria-label="Who holds the Horde?">
          {@render choice(
            "holder",
            !onPaper,
            () => (onPaper = false),
            "The companion",
            `${lobby.horde?.name}, ${count(lobby.horde?.size ?? 0, "card")}`,
          )}
          {@render choice("holder", onPaper, () => (onPaper = true), "I do, on paper", "Name each card as it turns up")}
        </div>
        {#if onPaper}
          <label class="size">
            <span>Cards in your Horde, Shields included <span class="soft small">You can recount later.</span></span>
            <input inputmode="numeric" bind:value={paperCards} />
          </label>
          <p class="soft small">Shuffle it, and lay its Shields face-down from the top.</p>
          <details>
            <summary class="link small">Waived costs</summary>
            <label class="stack soft small">
              The Horde ignores the costs of these cards. One name to a line.
              <textarea rows="2" bind:value={waived}></textarea>
            </label>
          </details>
        {/if}
        <h2 class="heading">How hard?</h2>
        <div class="pair" role="radiogroup" aria-label="How hard?">
          {#each lobby.home.difficulties as { id, name, blurb } (id)}
            {@render choice("level", id === lobby.difficulty?.id, () => lobby.chooseDifficulty(id), name, blurb)}
          {/each}
        </div>
        <button class="link" onclick={() => (tuning = true)}>
          More settings{lobby.changed ? ` (${lobby.changed} changed)` : ""}
        </button>
        <button class="button gold start" disabled={busy} onclick={start}><Icon name="play" />Start</button>
      </div>
    {/if}
  </section>
  {#if problem || lobby.problem}<p class="problem" role="alert">{problem || lobby.problem}</p>{/if}
  {#if !narrow.current}<OnYourPhone />{/if}
  {#if games.length}
    <section class="panel stack saved">
      <h2 class="heading">Carry on your game</h2>
      {#each games as game (game.id)}
        <div class="game">
          <span class="crest"><Shield broken={game.shields_left === 0} /></span>
          <div>
            <b>Turn {game.turn} · {game.lp} LP · {game.finished ? "over" : count(game.shields_left, "Shield")}</b>
            <p class="soft small">
              {game.horde}.
              <Sure look="link" label="Delete" question="Delete for good?" onsure={() => remove(game.id)} />
            </p>
          </div>
          <a class="button" href="#/companion/{game.id}">{game.finished ? "Open" : "Resume"}</a>
        </div>
      {/each}
    </section>
  {/if}
</main>

{#if tuning && lobby.home}<MoreSettings home={lobby.home} onclose={() => (tuning = false)} />{/if}

<style>
  main {
    max-width: 42rem;
    margin: auto;
    padding: var(--space-3) var(--space-2) var(--space-5);
  }
  header {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-4);
    border-radius: inherit;
    background: radial-gradient(50% 58% at 88% 42%, #14685a, #0000);
  }
  header > :global(i) {
    color: #d5fff3;
    font-size: clamp(4rem, 16vw, 6rem);
  }
  h1 {
    margin-bottom: var(--space-1);
    font-size: clamp(1.5rem, 6.4vw, 2.6rem);
  }
  .choices {
    padding: 0 var(--space-4) var(--space-4);
  }
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
  }
  .size {
    display: grid;
    grid-template-columns: 1fr 5rem;
    align-items: center;
    gap: var(--space-3);
  }
  .size .soft {
    display: block;
  }
  .choices > .link {
    align-self: start;
    min-height: 1.75rem;
  }
  .start {
    min-height: 3.4rem;
    font: 700 1.5rem var(--font-display);
  }
  .saved {
    padding: var(--space-4);
  }
  .game {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: var(--space-3);
  }
  .crest {
    position: relative;
    width: 1.9rem;
    height: 2.3rem;
  }
</style>
