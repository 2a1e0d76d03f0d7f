<script lang="ts">
  import Dialog from "../ui/Dialog.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import ListFields from "../ui/ListFields.svelte";
  import { useLobby } from "./lobby.svelte";

  const lobby = useLobby();
  let text = $state("");
  let name = $state("");

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void lobby.addDeck(name.trim() || "Pasted deck", new Blob([text]));
  }
</script>

<Dialog title="Bring your own deck" onclose={() => ((lobby.bringing = false), (lobby.problem = ""))}>
  <form class="stack" onsubmit={submit}>
    <ListFields
      id="pasted"
      placeholder="3 copies of a card go on one line: 3 Card Name"
      files="or drop one anywhere: .ydk, DuelingBook XML or a text list"
      bind:text
    >
      <FileButton gold onfile={(file) => lobby.addDeck(file.name, file)}>Choose a deck file</FileButton>
    </ListFields>
    {#if lobby.problem}<p class="problem" role="alert">{lobby.problem}</p>{/if}
    <div class="row">
      <input aria-label="The deck’s name" placeholder="A name for it" maxlength="60" bind:value={name} />
      <button class="button" disabled={!text.trim()}>Add this deck</button>
    </div>
  </form>
</Dialog>

<style>
  input {
    flex: 1;
    min-width: 0;
  }
</style>
