<!-- @component What the table asks, and what it does unasked. -->
<script lang="ts">
  import Segments from "../ui/Segments.svelte";
  import { useSitting } from "./context.svelte";
  import Responding from "./Responding.svelte";

  const { game } = useSitting();
  const preferences = $derived(game.latest?.preferences);
</script>

{#snippet choice(mode: "own_cards" | "every_placing" | "every_pass" | "every_rush", label: string)}
  <div class="setting">
    <span class="soft small">{label}</span>
    <Segments
      {label}
      options={{ no: "No", yes: "Yes" }}
      value={preferences?.[mode] ? "yes" : "no"}
      onchange={(value) => game.setModes({ [mode]: value === "yes" })}
    />
  </div>
{/snippet}

<Responding />
<p class="soft small">
  <b>Auto</b> asks when something happens that you can answer, unless the card is as good later. <b>Always</b> asks
  whenever you could play a card.
  <b>Off</b> still asks about your cards’ Trigger Effects, such as “When this card is Summoned”, but never stops for a
  Set Trap, a Quick-Play Spell or a Quick Effect.
  {#if game.latest?.has_assisted}<b>Hold</b> stops at every window, so that you can use an assisted card there.{/if}
</p>
{#if game.latest?.muted}
  <p class="small">
    You said “Not this turn” to {game.latest.muted === 1 ? "one effect" : `${game.latest.muted} effects`}.
    <button class="link" onclick={() => game.command("unmute")}>Ask me again</button>
  </p>
{/if}
{@render choice("own_cards", "Ask me to respond to my own cards")}
{@render choice("every_placing", "Ask for every position and zone")}
{#if game.scene?.scry}
  {@render choice("every_pass", "Wait for me to pass or move on")}
  {@render choice("every_rush", "Ask before every 3 Card Rush")}
{/if}
