<!-- @component Solitaire for one player: the board, and everything round it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Mute from "../sound/Mute.svelte";
  import AttackArrow from "../table/AttackArrow.svelte";
  import Bubble from "../table/Bubble.svelte";
  import Chain from "../table/Chain.svelte";
  import Coach from "../table/Coach.svelte";
  import { useSitting } from "../table/context.svelte";
  import Hand from "../table/Hand.svelte";
  import Keyboard from "../table/Keyboard.svelte";
  import LifePoints from "../table/LifePoints.svelte";
  import Log from "../table/Log.svelte";
  import Overlays from "../table/Overlays.svelte";
  import Pile from "../table/Pile.svelte";
  import Playback from "../table/Playback.svelte";
  import Question from "../table/Question.svelte";
  import Reader from "../table/Reader.svelte";
  import Responding from "../table/Responding.svelte";
  import SeatAvatar from "../table/SeatAvatar.svelte";
  import Tools from "../table/Tools.svelte";
  import Undo from "../table/Undo.svelte";
  import WentWrong from "../table/WentWrong.svelte";
  import Emblem from "../ui/Emblem.svelte";
  import Icon from "../ui/Icon.svelte";
  import { narrow } from "../ui/layout";
  import Logo from "../ui/Logo.svelte";
  import { scrollsByKeyboard } from "../ui/scrolling";
  import Beside from "./Beside.svelte";
  import Board from "./Board.svelte";
  import Ending from "./Ending.svelte";
  import Intent from "./Intent.svelte";
  import { LESSONS } from "./lessons";
  import "./table.css";

  interface Props {
    onleave: () => void;
    menu?: Snippet;
    panel?: Snippet;
    ending?: Snippet;
    taunt?: string;
  }
  let { onleave, menu, panel, ending, taunt = "Get past my Shields, if you can." }: Props = $props();
  const sitting = useSitting();
  const { game, asking } = sitting;

  const view = $derived(game.scene?.view);
  const horde = $derived(game.scene?.horde);
  const beside = $derived(game.scene?.beside);
  const you = $derived(view?.seats[game.near]);
  // A tall question pushes the log or the tools up, rather than hiding their end.
  let questionRoom = $state(0);
  let questionHeight = $state(0);
</script>

<Keyboard />

{#if view && horde && you}
  <main class={["table alone", { guided: sitting.isLesson && !game.result }]} data-status={game.status}>
    {#if !narrow.current}
      <div class="table-logo">
        {#if beside}<Beside {beside} />{:else}<Logo />{/if}<Mute />
      </div>
      <aside class="table-inspector panel" aria-label="Card inspector" {@attach scrollsByKeyboard}>
        <Reader />
      </aside>
    {/if}
    <div class="table-voice">
      <SeatAvatar seat={game.speech?.acting ?? horde.seat} />
      <Bubble spans={game.speech?.spans ?? [{ text: taunt, card: null, shout: false }]} />
    </div>
    <div class="table-hand"><Hand /></div>
    <div class="table-board">
      <Board {view} {horde} />
      {#if narrow.current}<div class="table-chain"><Chain brief /></div>{/if}
    </div>
    {#if narrow.current}<div class="table-intent"><Intent brief /></div>
      <div class="table-coach"><Coach lessons={LESSONS} pauses /></div>{/if}
    <div class="table-question" bind:offsetHeight={questionRoom}>
      {#if panel}
        {@render panel()}
      {:else if game.prompt}
        {#key game.prompt}<Question prompt={game.prompt} bind:height={questionHeight} />{/key}
      {:else if game.result && ending}
        {@render ending()}
      {:else if game.result && game.latest}
        <Ending result={game.result} rematch={game.latest.rematch} />
      {:else}
        <Playback />
      {/if}
    </div>
    {#if !narrow.current}
      <div
        class="table-story"
        style:--question-overflow="{game.prompt ? Math.max(0, questionHeight - questionRoom) : 0}px"
      >
        <Intent />
        <Coach lessons={LESSONS} pauses />
        {#if asking.prompt?.kind === "tools"}
          <section class="panel">
            <h2 class="heading">Hand tools</h2>
            <Tools />
          </section>
        {:else}
          <Chain />
          <section class="panel">
            <h2 class="heading">The story so far</h2>
            <Log />
          </section>
        {/if}
      </div>
    {/if}
    <section class={["table-you", { panel: !narrow.current }]} aria-label="You">
      <div class="lp-row">
        <div data-seat={game.near}><SeatAvatar seat={game.near} /></div>
        <LifePoints seat={game.near} lp={you.lp ?? 0} />
        {#if narrow.current}
          <div class="piles">
            <Pile seat={game.near} name="deck" chip />
            <Pile seat={game.near} name="grave" chip />
            <Pile seat={game.near} name="extra" chip />
            <Pile seat={game.near} name="banished" chip />
          </div>
          <button class="button square" aria-label="The story so far" onclick={() => (sitting.sheet = "log")}>
            <Emblem name="scroll-unfurled" />
          </button>
          <Undo />
        {/if}
      </div>
      {#if !narrow.current && game.seated}<Responding />{/if}
    </section>
    <div class="table-controls">
      {#if !narrow.current}<Undo />{/if}
      {#if beside && narrow.current}<Beside {beside} />{/if}
      <WentWrong />
      <button class="button square" aria-label="Menu" onclick={() => (sitting.sheet = "menu")}>
        <Icon name="menu" />
      </button>
    </div>
    {#if !game.result}<AttackArrow />{/if}
    <Overlays {onleave} {menu} />
  </main>
{/if}
