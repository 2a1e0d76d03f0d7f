<!-- @component A finished game as a challenge, to send to a friend. -->
<script lang="ts">
  import { http, reasonOf, reply } from "../http";
  import CopyBox from "../rooms/CopyBox.svelte";
  import Dialog from "../ui/Dialog.svelte";

  let { id, onclose }: { id: string; onclose: () => void } = $props();
</script>

<Dialog title="Challenge a friend" {onclose}>
  <div class="stack">
    {#await reply(http.GET("/api/history/{game_id}/challenge", { params: { path: { game_id: id } } }))}
      <p class="soft" role="status">Writing the challenge…</p>
    {:then { text, fragment }}
      <p>Your friend faces the same Shields and the same Horde, in the same order, with a deck of their own.</p>
      <h3 class="heading">Send them this</h3>
      <CopyBox label="The challenge as text" {text} />
      <p class="soft small">In their own Duelhall, they open History, press “Take a challenge” and paste it.</p>
      <h3 class="heading">Or as a link</h3>
      <CopyBox label="The challenge as a link" text="{location.origin}/{fragment}" />
      <p class="soft small">
        It opens at once if their Duelhall runs at the same address. If not, they can paste it too.
      </p>
      <a class="link" href={fragment}>Try it yourself with another deck</a>
    {:catch error}
      <p class="problem" role="alert">{reasonOf(error)}</p>
    {/await}
  </div>
</Dialog>
