<script lang="ts">
  import type { Add, NamedCard } from "../messages";
  import Segments from "../ui/Segments.svelte";
  import CardForm from "./CardForm.svelte";
  import { usePaper } from "./context.svelte";
  import { POSITIONS } from "./words";

  let { zone, forHorde }: { zone: number | null; forHorde: boolean } = $props();
  const paper = usePaper();
  let position = $state<Add["position"]>("attack");

  const add = (card: NamedCard) => paper.report({ type: "add", position, zone, for_horde: forHorde }, [], card);
</script>

<Segments label="Position" options={POSITIONS} value={position} onchange={(chosen) => (position = chosen)} />
<CardForm verb="Add it" oncard={add} />
