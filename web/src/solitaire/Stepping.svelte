<!-- @component After a game on the ladder: the next one a step easier or harder, which is remembered for the deck. -->
<script lang="ts">
  import { loadLadder, rememberStep } from "../hall/matching.svelte";
  import { alike } from "../lab/ratings.svelte";
  import type { LadderStep, NewGame } from "../messages";
  import Steps from "./Steps.svelte";

  let { game, onstart }: { game: NewGame; onstart: (next: NewGame) => void } = $props();

  let ladder = $state.raw<LadderStep[]>([]);
  // The result is whole without it.
  loadLadder().then((found) => (ladder = found), console.error);
  const step = $derived(
    ladder.findIndex(({ horde, settings }) => horde === game.horde && alike(settings, game.settings)),
  );

  function move(to: number) {
    rememberStep(game.deck, to);
    onstart({ ...game, ...ladder[to] });
  }
</script>

{#if step >= 0 && game.deck}<Steps {step} steps={ladder.length} onmove={(by) => move(step + by)} />{/if}
