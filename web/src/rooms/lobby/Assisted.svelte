<!-- @component How many cards of a room's cube are assisted. The server counts them in the background. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { count } from "../../card/facts";
  import { http, reasonOf, reply } from "../../http";
  import type { AssistedCount } from "../../messages";
  import Emblem from "../../ui/Emblem.svelte";

  const ASK_MS = 500;
  const RETRY_MS = 5000;

  let { room }: { room: string } = $props();
  let counted = $state.raw<AssistedCount | null>(null);
  let problem = $state("");

  onMount(() => {
    let isShown = true;
    void (async () => {
      while (isShown && (!counted || counted.read < counted.cards)) {
        try {
          counted = await reply(http.GET("/api/rooms/{room_id}/assisted", { params: { path: { room_id: room } } }));
          problem = "";
        } catch (error) {
          problem = reasonOf(error);
        }
        await new Promise((wake) => setTimeout(wake, problem ? RETRY_MS : ASK_MS));
      }
    })();
    return () => (isShown = false);
  });
</script>

<p>
  {#if problem}
    <span class="soft">Its assisted cards could not be counted. {problem}</span>
  {:else if !counted || counted.read < counted.cards}
    <span class="soft">
      Reading its cards{counted
        ? `: ${counted.read} of ${counted.cards}, with ${counted.assisted} assisted so far.`
        : "…"}
    </span>
  {:else if counted.assisted}
    <Emblem name="hand" /> <b>{counted.assisted} of its {count(counted.cards, "card")} are assisted:</b> their players carry
    them out with simple tools.
  {:else}
    <Emblem name="cog" /> <b>Every card is automatic:</b> the table plays its effect for you.
  {/if}
</p>
