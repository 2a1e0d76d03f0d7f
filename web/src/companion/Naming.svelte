<!-- @component For a paper Horde: which card has just been turned up? It stays open from one card to the next. -->
<script lang="ts">
  import type { Cue, Saying } from "../messages";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import CardForm from "./CardForm.svelte";
  import { usePaper } from "./context.svelte";
  import Told from "./Told.svelte";

  let { cue, onclose }: { cue: Cue; onclose: () => void } = $props();
  const { companion } = usePaper();
  const name = (card: Saying["card"]) => companion.say({ type: "name" }, [], card);
</script>

<Dialog title={cue.title} width="28rem" {onclose}>
  <div class="stack">
    <Told lines={companion.standing?.told ?? []} />
    <p><b>{cue.detail}</b></p>
    {#if cue.nameless}<button class="button gold" onclick={() => name(null)}>{cue.nameless}</button>{/if}
    <CardForm {cue} verb="That’s the card" oncard={name} />
  </div>
  {#snippet footer()}
    <button class="button" onclick={companion.undo}><Icon name="undo" />Undo</button>
    {#if cue.occasion !== "as a shield"}
      <button class="button" onclick={() => companion.say({ type: "recount", cards: 0 })}>No cards left</button>
    {/if}
  {/snippet}
</Dialog>
