<script lang="ts">
  import Dialog from "../ui/Dialog.svelte";

  let { onclose }: { onclose: () => void } = $props();
  let text = $state("");
  let problem = $state("");

  function open() {
    // A mail program may have wrapped or quoted it. The server minds neither that nor any words that follow.
    const path = text.replace(/[\s>]/g, "").match(/(?:duelhall:|#\/history\/)(challenge\/[\w/-]*)/)?.[1];
    if (path) location.hash = `#/history/${path}`;
    else problem = "There is no challenge in that. One starts with “duelhall:challenge/”.";
  }
</script>

<Dialog title="Take a challenge" {onclose}>
  <div class="stack">
    <label class="stack">
      Paste what your friend sent you.
      <textarea
        rows="4"
        placeholder="duelhall:challenge/…"
        spellcheck="false"
        bind:value={text}
        {@attach (box) => queueMicrotask(() => box.focus())}></textarea>
    </label>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  </div>
  {#snippet footer()}
    <button class="button gold" disabled={!text.trim()} onclick={open}>See the challenge</button>
  {/snippet}
</Dialog>
