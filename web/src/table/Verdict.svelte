<!-- @component A result: over the table at first, then in the question's place. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Fixture } from "../card/emblems";
  import Dialog from "../ui/Dialog.svelte";
  import Emblem from "../ui/Emblem.svelte";
  import { useSitting } from "./context.svelte";

  interface Props {
    title: string;
    word: string;
    reason: string;
    emblem: Fixture;
    /** Red rather than gold. */
    grim: boolean;
    open?: boolean;
    children: Snippet;
    /** The buttons for what comes next. */
    ways: Snippet;
  }
  let { title, word, reason, emblem, grim, open = $bindable(true), children, ways }: Props = $props();
  const sitting = useSitting();
  const { game } = sitting;

  // A request to undo would be hidden behind this sheet.
  $effect(() => {
    if (game.latest?.undo) open = false;
  });
</script>

{#if open}
  <Dialog {title} width="30rem" onclose={() => (open = false)}>
    <div class={["ending", { won: !grim }]} style:--trophy={game.several ? "11dvh" : null}>
      <div class="trophy"><Emblem name={emblem} /></div>
      <h3 class="title">{word}</h3>
      <p>{reason}</p>
      {@render children()}
      <div class="ways">{@render ways()}</div>
      <div class="ways">
        <button class="link" onclick={() => (open = false)}>See the board</button>
        {#if game.canUndo && !game.result?.won}<button class="link" onclick={() => game.command("undo")}>
            Undo my last move
          </button>{/if}
        {#if game.seated && !game.result?.won}
          <button class="link" onclick={() => ([open, sitting.sheet] = [false, "complaint"])}>A card went wrong</button>
        {/if}
      </div>
    </div>
  </Dialog>
{:else}
  <section class="panel after">
    <p><b>{word}.</b> {reason}</p>
    <div class="ways">{@render ways()}</div>
  </section>
{/if}

<style>
  .ending {
    --ray: #ff5a3c;
    display: grid;
    gap: var(--space-3);
    text-align: center;
  }
  .won {
    --ray: #f4c964;
  }
  .trophy {
    position: relative;
    display: grid;
    place-content: center;
    height: min(10rem, var(--trophy, 20dvh));
    overflow: hidden;
    color: var(--ray);
    font-size: min(6.5rem, var(--trophy, 20dvh) * 0.7);
    mask: radial-gradient(closest-side, #000 65%, #0000);
  }
  .trophy::before {
    content: "";
    position: absolute;
    top: calc(50% - 16rem);
    left: calc(50% - 16rem);
    width: 32rem;
    height: 32rem;
    background: repeating-conic-gradient(var(--ray) 0 7deg, #0000 7deg 20deg);
    opacity: 0.2;
    animation: turn 40s linear infinite;
  }
  .ending:not(.won) .title {
    background-image: linear-gradient(#ffd5ce 20%, #f0523c);
  }
  .ways {
    display: flex;
    gap: var(--space-2);
  }
  .ways > :global(*) {
    flex: 1;
  }
  .after {
    display: grid;
    align-content: space-between;
    height: 100%;
    padding: var(--space-3);
  }
  @media (max-height: 640px) {
    .ending {
      gap: var(--space-2);
    }
    .trophy {
      display: none;
    }
  }
  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
