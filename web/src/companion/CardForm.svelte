<!-- @component Says which card it is, by its name or by its numbers. With a `cue` it is the Horde's; else any monster. -->
<script lang="ts" module>
  // Whoever types numbers once will do so again.
  let way = $state<"name" | "numbers">("name");
</script>

<script lang="ts">
  import type { Cue, NamedCard } from "../messages";
  import Segments from "../ui/Segments.svelte";
  import ByName from "./ByName.svelte";
  import ByNumbers from "./ByNumbers.svelte";
  import { usePaper } from "./context.svelte";

  let { cue, verb, oncard }: { cue?: Cue; verb: string; oncard: (card: NamedCard) => void } = $props();
  const { companion } = usePaper();
</script>

<Segments
  label="Find it by"
  options={{ name: "By name", numbers: "By numbers" }}
  value={way}
  onchange={(chosen) => (way = chosen)}
/>
{#if companion.problem}<p class="problem" role="alert">{companion.problem}</p>{/if}
{#key companion.standing?.number}
  {#if way === "name"}<ByName monstersOnly={!cue} {oncard} />{:else}<ByNumbers {cue} {verb} {oncard} />{/if}
{/key}
