<!-- @component How well the room's bots play. -->
<script lang="ts">
  import type { RoomSettings, RoomView } from "../../messages";
  import { useRoom } from "../room.svelte";
  import Dial from "./Dial.svelte";

  let { view }: { view: RoomView } = $props();
  const room = useRoom();

  const LEVELS: { value: RoomSettings["bots"]; label: string; meaning: string }[] = [
    { value: "random", label: "Easy", meaning: "They make any legal move, at random." },
    { value: "heuristic", label: "Normal", meaning: "They play sensibly, and at once." },
    { value: "lookahead", label: "Hard", meaning: "They think ahead for up to a second, without seeing your cards." },
  ];
</script>

<Dial label="Bots" value={view.settings.bots} choices={LEVELS} onchange={(bots) => room.configure({ bots })} />
