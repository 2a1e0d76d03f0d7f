<script lang="ts">
  import { count } from "../../card/facts";
  import type { RoomView } from "../../messages";
  import { useRoom } from "../room.svelte";
  import { including } from "./choices";
  import Dial from "./Dial.svelte";

  let { view }: { view: RoomView } = $props();
  const room = useRoom();

  const TIMERS = [
    {
      key: "pick_seconds",
      label: "Pick timer",
      usual: [10, 15, 20, 30, 45, 60, 90, 120],
      off: "Everyone takes as long as they like over a pack.",
      on: "When time runs out, a card is picked for you.",
    },
    {
      key: "action_seconds",
      label: "Action timer",
      usual: [15, 20, 30, 45, 60, 90, 120, 300],
      off: "The table waits for whoever is acting.",
      on: "Whoever runs out of time passes.",
    },
    {
      key: "away_seconds",
      label: "Away timer",
      usual: [30, 45, 60, 120, 300, 600],
      off: "Whoever is away is waited for, unless the host has a bot stand in.",
      on: "A bot stands in for whoever is away this long, until they are back.",
    },
  ] as const;
  const drafting = $derived(view.settings.decks === "draft" && (view.stage === "lobby" || view.stage === "draft"));
</script>

<h2 class="heading">The pace</h2>
<div class="room-dials">
  {#each TIMERS.slice(drafting ? 0 : 1) as { key, label, usual, off, on } (key)}
    <Dial
      {label}
      value={view.settings[key]}
      choices={[
        { value: null, label: "Off", meaning: off },
        ...including(view.settings[key], [...usual]).map((value) => ({
          value,
          label: count(value, "second"),
          meaning: on,
        })),
      ]}
      onchange={(seconds) => room.configure({ [key]: seconds })}
    />
  {/each}
</div>
