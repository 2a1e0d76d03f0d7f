<!-- @component Takes the question's place in a replay. -->
<script lang="ts">
  import { remembered, SPEEDS } from "../../remembered.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { narrow } from "../../ui/layout";
  import { verdict } from "../words";
  import type { Player } from "./player.svelte";

  let { player, back }: { player: Player; back: string } = $props();
  const { game } = $derived(player.replay);
  const atStart = $derived(player.at === 0);
  const atEnd = $derived(player.at === player.last);
  const playWord = $derived(player.playing ? "Pause" : atEnd ? "Watch again" : "Play");
  // On a phone, a table of several has its words in the question's place, and its turn at the top.
  const speaks = $derived(narrow.current && game.kind !== "solitaire");
  const FASTER = { slow: "steady", steady: "fast", fast: "slow" } as const;

  /** Before the table, whose arrows would move the focus. */
  function keydown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    const onButton = (event.target as Element).matches("button, a");
    const keys: Record<string, (() => void) | undefined> = {
      ArrowLeft: () => (event.shiftKey ? player.stepTurn(-1) : player.step(-1)),
      ArrowRight: () => (event.shiftKey ? player.stepTurn(1) : player.step(1)),
      PageUp: () => player.stepTurn(-1),
      PageDown: () => player.stepTurn(1),
      Home: () => player.seek(0),
      End: () => player.seek(player.last),
      p: () => player.toggle(),
      " ": onButton ? undefined : () => player.toggle(),
    };
    const act = keys[event.key];
    if (!act) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  }
</script>

<svelte:window onkeydowncapture={keydown} />

{#snippet move(label: string, key: string, by: 1 | -1, wholeTurn: boolean)}
  <button
    class={["button", { back: by < 0 }]}
    data-repeats
    aria-label={label}
    aria-disabled={by < 0 ? atStart : atEnd}
    title="{label} ({key})"
    onclick={() => (wholeTurn ? player.stepTurn(by) : player.step(by))}
  >
    <Icon name={wholeTurn ? "skip" : "next"} /><span>{wholeTurn ? "Turn" : "Step"}</span>
  </button>
{/snippet}

<section class="panel replay" aria-label="Replay">
  <header>
    {#if speaks}
      <p>{player.speech.map((span) => span.text).join("")}</p>
    {:else}
      <h2>
        {atEnd ? (game.viewer === null ? "Game over" : verdict(game)) : `Turn ${player.turn} of ${game.result.turns}`}
      </h2>
    {/if}
    <span class="keys soft small"><kbd>←</kbd> <kbd>→</kbd> <kbd>Space</kbd></span>
    <button
      class="button slim quiet"
      data-repeats
      aria-label="Speed: {SPEEDS[remembered.speed]}"
      onclick={() => (remembered.speed = FASTER[remembered.speed])}
    >
      <Icon name="bolt" />{SPEEDS[remembered.speed]}
    </button>
    {#if !speaks}<a class="button slim quiet" href={back}>Leave</a>{/if}
  </header>
  <input
    type="range"
    aria-label="Moment in the game"
    aria-valuetext="Turn {player.turn}"
    max={player.last}
    value={player.at}
    oninput={(event) => player.seek(event.currentTarget.valueAsNumber)}
  />
  <div class="moves">
    {@render move("Back a turn", "Shift ←", -1, true)}
    {@render move("Back a step", "←", -1, false)}
    <button class="button gold" aria-label={playWord} title="{playWord} (Space)" onclick={() => player.toggle()}>
      <Icon name={player.playing ? "pause" : atEnd ? "undo" : "play"} />
    </button>
    {@render move("Forward a step", "→", 1, false)}
    {@render move("Forward a turn", "Shift →", 1, true)}
  </div>
</section>

<style>
  .replay {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    height: 100%;
    padding: 0.35rem 0.6rem 0.55rem;
  }
  header,
  .moves {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }
  h2 {
    flex: 1;
    color: var(--gold);
    font: 700 1rem / 1.2 var(--font-display);
    white-space: nowrap;
  }
  p {
    display: -webkit-box;
    flex: 1;
    overflow: hidden;
    font-size: var(--text-s);
    line-height: 1.15;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .slim {
    min-height: 1.75rem;
  }
  input {
    width: 100%;
    height: 1.4rem;
    margin: 0;
    cursor: pointer;
  }
  .moves .button {
    flex: 1;
    flex-direction: row-reverse;
    gap: 0.25rem;
    min-width: 0;
    min-height: 2.5rem;
    padding: 0;
    font-size: var(--text-s);
  }
  .moves .gold {
    font-size: 1.2rem;
  }
  .moves .back {
    flex-direction: row;
  }
  .back :global(svg) {
    scale: -1 1;
  }
  [aria-disabled="true"] {
    opacity: 0.45;
    cursor: default;
  }
  @media (hover: none), (max-width: 899px) {
    .keys {
      display: none;
    }
  }
</style>
