<!-- @component A change of ATK and DEF, by steps or by typing what they become. Several monsters change alike. -->
<script lang="ts">
  import { signed } from "../card/facts";
  import type { Boost, MonsterView } from "../messages";
  import Segments from "../ui/Segments.svelte";
  import { usePaper } from "./context.svelte";
  import { wholeNumber } from "./numbers";
  import { LASTING } from "./words";

  let { now }: { now: MonsterView } = $props();
  const paper = usePaper();
  const { companion, game } = paper;

  const STEPS = [-500, -100, 100, 500];
  const STATS = { atk: "ATK", defense: "DEF" } as const;
  type Stat = keyof typeof STATS;
  const stats = $derived<Stat[]>(now.defense === null ? ["atk"] : ["atk", "defense"]);
  const was = (stat: Stat) => now[stat] ?? 0;
  const typed = $state({ atk: String(was("atk")), defense: String(was("defense")) });
  const change = (stat: Stat) => (wholeNumber(typed[stat]) ?? was(stat)) - was(stat);
  let lasting = $state<Boost["lasting"]>("this turn");

  function submit(event: Event) {
    event.preventDefault();
    const faceUp = companion.selected.filter((id) => game.pieces?.get(id)?.piece.face_up);
    if (stats.some((stat) => wholeNumber(typed[stat]) === null))
      companion.problem = "Type ATK and DEF as whole numbers.";
    else void paper.report({ type: "boost", atk: change("atk"), defense: change("defense"), lasting }, faceUp);
  }
</script>

<form class="stack" onsubmit={submit}>
  {#each stats as stat (stat)}
    <div class="stat">
      <label class="mat-field">
        <span>{STATS[stat]} <b>{change(stat) ? signed(change(stat)) : ""}</b></span>
        <input
          inputmode="numeric"
          aria-label={STATS[stat]}
          bind:value={typed[stat]}
          onfocus={(event) => event.currentTarget.select()}
        />
      </label>
      {#each STEPS as step (step)}
        <button
          type="button"
          class="button"
          data-repeats
          aria-label="{STATS[stat]} {signed(step)}"
          onclick={() => (typed[stat] = String(Math.max(0, was(stat) + change(stat) + step)))}
        >
          {signed(step)}
        </button>
      {/each}
    </div>
  {/each}
  {#if companion.selected.length > 1}<p class="soft small">The others change by as much.</p>{/if}
  <button class="unseen" tabindex="-1" aria-hidden="true"></button>
</form>
<Segments label="For how long" options={LASTING} value={lasting} onchange={(chosen) => (lasting = chosen)} />
<button
  class="button gold"
  disabled={typed.atk === String(was("atk")) && typed.defense === String(was("defense"))}
  onclick={submit}
>
  Change it
</button>

<style>
  .stat {
    display: grid;
    grid-template-columns: 5.5rem repeat(4, minmax(0, 1fr));
    align-items: end;
    gap: 0.35rem;
  }
  .stat .button {
    min-height: 2.9rem;
    padding: 0;
    font-family: var(--font-card);
    font-size: 1.1rem;
  }
  b {
    color: var(--gold);
  }
</style>
