<!-- @component Where a card is written: its facts, its picture, and how its words are understood. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { keepAsking } from "../builder/asking.svelte";
  import Card from "../card/Card.svelte";
  import type { ForgeOverview } from "../messages";
  import Logo from "../ui/Logo.svelte";
  import { whenAnotherTabSaves } from "../ui/tabs.svelte";
  import { Editor, setEditor } from "./editor.svelte";
  import { forge } from "./api";
  import Actions from "./Actions.svelte";
  import Facts from "./Facts.svelte";
  import Rewording from "./Rewording.svelte";
  import OwnCards from "./OwnCards.svelte";
  import Understood from "./Understood.svelte";
  import TextBoxes from "./TextBoxes.svelte";

  let { overview, path }: { overview: ForgeOverview; path: string[] } = $props();
  const editor = setEditor(untrack(() => new Editor(overview)));
  onMount(() => void editor.open(path));
  $effect(() => editor.keepUnsaved());
  whenAnotherTabSaves(editor.refresh);

  let unheard = $state("");
  keepAsking(
    () => (editor.ready ? editor.work : null),
    async (work) => work && forge.preview(work),
    (preview) => ([editor.preview, unheard] = [preview, ""]),
    (reason) => (unheard = reason),
  );
</script>

<div class="builder forge">
  <header><Logo /><a href="#/">Back to the hall</a></header>
  <main>
    <section class="panel stack facts" aria-label="The card">
      <h1 class="title">Forge</h1>
      {#if editor.wordings}
        <Rewording wordings={editor.wordings} />
      {:else if editor.ready}
        <Facts />
      {/if}
    </section>
    <section class="panel stack words" aria-label="Its text">
      {#if editor.isBrought}
        <p class="soft" role="status">
          {#if editor.printed}These words came with a list or a game, and hold only there. Saving makes them yours{editor.saved
              ? ", in place of your own wording"
              : ""}.
          {:else}This is a copy of a card from a list or a game. Save it to make it one of your own.{/if}
        </p>
      {/if}
      {#if editor.ready}<TextBoxes />{/if}
      {#if unheard}<p class="problem" role="alert">{unheard}</p>{:else if editor.preview}
        <Understood preview={editor.preview} />
      {/if}
    </section>
    <section class="panel stack result" aria-label="The finished card">
      <div class="portrait">
        {#if editor.preview}<Card
            card={{ ...editor.preview.card, name: editor.preview.card.name || "Your card" }}
          />{/if}
      </div>
      <Actions />
    </section>
    <section class="panel stack own" aria-label="Your cards"><OwnCards /></section>
  </main>
</div>

<style>
  .forge {
    --text-hero: 1.9rem;
    display: grid;
    gap: var(--space-3);
    max-width: 88rem;
    margin: auto;
    padding: var(--space-3) clamp(0.5rem, 2vw, 1.5rem) var(--space-4);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  main {
    display: grid;
    grid-template: "facts words result" "own own own" / 24rem minmax(0, 1fr) 17rem;
    gap: var(--space-3);
  }
  section {
    min-width: 0;
    padding: var(--space-4);
  }
  .facts {
    grid-area: facts;
  }
  .words {
    grid-area: words;
    border-color: #f4c96477;
    background: radial-gradient(90% 60% at 50% 0, #2a2354, #0000), linear-gradient(#181d3a, #11142a);
  }
  .result {
    grid-area: result;
    background: radial-gradient(70% 40% at 50% 30%, #e04a1c44, #0000), linear-gradient(#181d3a, #11142a);
  }
  .own {
    grid-area: own;
  }
  .portrait {
    flex: none;
    align-self: center;
    width: 13.5rem;
    height: 18.9rem;
    margin-block: var(--space-1);
  }
  @media (max-width: 1099px) {
    main {
      grid-template: "facts result" "words result" "own own" / minmax(0, 1fr) 17rem;
    }
  }
  @media (max-width: 699px) {
    main {
      grid-template: "facts" "words" "result" "own" / minmax(0, 1fr);
    }
    section {
      padding: var(--space-3);
    }
  }
</style>
