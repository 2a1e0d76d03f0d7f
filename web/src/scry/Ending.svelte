<!-- @component The result of a game of several, with the ranking and a rematch. -->
<script lang="ts">
  import type { Result } from "../messages";
  import LastChance from "../puzzle/LastChance.svelte";
  import Aftermath from "../rooms/Aftermath.svelte";
  import Steps from "../solitaire/Steps.svelte";
  import { useSitting } from "../table/context.svelte";
  import Verdict from "../table/Verdict.svelte";
  import { type Rematch, useCompany } from "./company.svelte";
  import Ranking from "./Ranking.svelte";

  let { result, onrematch, onleave }: { result: Result; onrematch: Rematch | null; onleave: () => void } = $props();
  const { game } = useSitting();
  const company = useCompany();
  const { room } = $derived(company);

  const beaten = $derived(result.won || result.winners.some((seat) => company.players.includes(seat)));
  const winners = $derived(new Intl.ListFormat("en").format(result.winners.map((seat) => game.name(seat))));
  const title = $derived.by(() => {
    if (!company.scry) return beaten ? "The Horde is beaten" : "The Horde wins";
    if (!result.winners.length) return "Nobody wins";
    return `${winners} ${result.won || result.winners.length > 1 ? "win" : "wins"}`;
  });
  const word = $derived.by(() => {
    if (!company.scry) return beaten ? "Victory" : "Defeat";
    if (result.won) return "Victory";
    return game.viewer === null || company.rank(game.viewer) === 1
      ? "Game over"
      : `${company.ordinal(game.viewer)} place`;
  });
</script>

<Verdict
  {title}
  {word}
  reason={result.reason}
  grim={!company.scry && !beaten}
  emblem={!company.scry && !beaten ? "warlord-helmet" : result.won || !company.scry ? "laurels-trophy" : "podium"}
>
  <Ranking winners={result.winners} />
  {#if room && (room.host || room.yours.length) && !company.scry && !beaten}<LastChance id={room.id} ofRoom />{/if}
  {#if room?.matched && onrematch}
    <Steps {...room.matched} onmove={(by) => onrematch(by < 0 ? "easier" : "harder")} />
  {/if}
  {#if room}<Aftermath view={room} />{/if}
  {#if onrematch}<p><a class="link" href="#/history">Replay it in History</a></p>
  {:else if game.viewer !== null}<p class="soft small">Stay for a rematch: the host starts it.</p>{/if}
  {#snippet ways()}
    {#if onrematch}<button class="button gold" onclick={() => onrematch("rematch")}>Rematch</button>{/if}
    <button class="button" onclick={onleave}>Leave</button>
  {/snippet}
</Verdict>
