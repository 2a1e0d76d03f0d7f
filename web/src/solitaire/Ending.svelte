<!-- @component The result: over the table at first, then in the question's place. -->
<script lang="ts">
  import { api, reasonOf } from "../api";
  import type { NewGame, Result } from "../messages";
  import { useSitting } from "../table/context.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Emblem from "../ui/Emblem.svelte";

  let { result, rematch }: { result: Result; rematch: NewGame } = $props();
  const { game } = useSitting();

  let open = $state(true);
  let starting = $state(false);
  let problem = $state("");
  const word = $derived(result.won ? "Victory" : "Defeat");

  async function playAgain() {
    starting = true;
    try {
      location.hash = `#/game/${(await api.newGame(rematch)).id}`;
    } catch (error) {
      problem = reasonOf(error);
      open = true;
    }
    starting = false;
  }
</script>

{#snippet ways()}
  <button class="button gold" disabled={starting} onclick={playAgain}>Play again</button>
  <a class="button" href="#/">Change deck</a>
{/snippet}

{#if open}
  <Dialog title={result.won ? "The Horde is beaten" : "The Horde wins"} width="30rem" onclose={() => (open = false)}>
    <div class={["ending", { won: result.won }]}>
      <div class="trophy"><Emblem name={result.won ? "laurels-trophy" : "warlord-helmet"} /></div>
      <h3 class="title">{word}</h3>
      <p>{result.reason}</p>
      <ul>
        <li><b>{result.turns}</b> {result.turns === 1 ? "turn" : "turns"}</li>
        <li><b>{result.shields_broken}</b> {result.shields_broken === 1 ? "Shield" : "Shields"} broken</li>
        <li><b>{result.monsters_beaten}</b> {result.monsters_beaten === 1 ? "monster" : "monsters"} beaten</li>
      </ul>
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
      <div class="ways">{@render ways()}</div>
      <div class="ways">
        <button class="link" onclick={() => (open = false)}>See the board</button>
        {#if game.canUndo && !result.won}<button class="link" onclick={() => game.command("undo")}>
            Undo my last move
          </button>{/if}
      </div>
    </div>
  </Dialog>
{:else}
  <section class="panel after">
    <p><b>{word}.</b> {result.reason}</p>
    <div class="ways">{@render ways()}</div>
  </section>
{/if}

<style>
  .ending {
    --ray: #ff5a3c;
    display: grid;
    gap: var(--space-3);
    text-align: center;
  }
  .won {
    --ray: #f4c964;
  }
  .trophy {
    position: relative;
    display: grid;
    place-content: center;
    height: min(10rem, 20dvh);
    overflow: hidden;
    color: var(--ray);
    font-size: min(6.5rem, 14dvh);
    mask: radial-gradient(closest-side, #000 65%, #0000);
  }
  .trophy::before {
    content: "";
    position: absolute;
    top: calc(50% - 16rem);
    left: calc(50% - 16rem);
    width: 32rem;
    height: 32rem;
    background: repeating-conic-gradient(var(--ray) 0 7deg, #0000 7deg 20deg);
    opacity: 0.2;
    animation: turn 40s linear infinite;
  }
  .ending:not(.won) .title {
    background-image: linear-gradient(#ffd5ce 20%, #f0523c);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-2);
  }
  li {
    padding: var(--space-2) 0;
    border-radius: 0.6rem;
    background: #ffffff0f;
    color: var(--text-soft);
    font-size: var(--text-s);
  }
  li b {
    display: block;
    color: var(--text);
    font: 700 1.9rem / 1.1 var(--font-card);
  }
  .ways {
    display: flex;
    gap: var(--space-2);
  }
  .ways > :global(*) {
    flex: 1;
  }
  .after {
    display: grid;
    align-content: space-between;
    height: 100%;
    padding: var(--space-3);
  }
  @media (max-height: 520px) {
    .trophy {
      display: none;
    }
  }
  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
