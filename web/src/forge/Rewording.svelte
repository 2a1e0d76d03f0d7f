<!-- @component A printed card that is being reworded, in each of the wordings that it has here. -->
<script lang="ts">
  import type { CardInfo, Wordings } from "../messages";
  import Sure from "../ui/Sure.svelte";
  import { useEditor } from "./editor.svelte";

  let { wordings }: { wordings: Wordings } = $props();
  const editor = useEditor();
</script>

{#snippet words(card: CardInfo)}
  {#if card.pendulum_text}<p class="words"><b>Pendulum Effect.</b> {card.pendulum_text}</p>{/if}
  <p class="words">{card.text}</p>
{/snippet}

<h2 class="heading">Rewording {wordings.printed.name}</h2>
<p class="soft">
  Say what this card does in words that are understood, and it becomes automatic for you. It is marked as reworded
  wherever it is shown.
</p>
<h3 class="heading">As printed</h3>
{@render words(wordings.printed)}
{#if editor.saved && editor.isChanged}
  <h3 class="heading">As you saved it</h3>
  {@render words(editor.saved)}
{/if}
{#each wordings.in_lists as wording (wording.list_id)}
  <section class="stack" aria-label="In {wording.list_name}">
    <h3 class="heading">In {wording.list_name}</h3>
    {@render words(wording.card)}
    <p class="soft small">
      That list came with these words, and plays by them.
      <Sure
        look="link"
        label={editor.saved ? "Use mine there" : "Use the printed ones there"}
        question="Drop its words for good?"
        onsure={() => editor.dropWording(wording)}
      />
    </p>
  </section>
{/each}

<style>
  .words {
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  h3 {
    overflow-wrap: anywhere;
  }
</style>
