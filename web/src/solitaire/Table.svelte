<!-- @component A game of Solitaire: the board, and everything round it. -->
<script lang="ts">
  import { onMount } from "svelte";
  import AttackArrow from "../table/AttackArrow.svelte";
  import Bubble from "../table/Bubble.svelte";
  import Chain from "../table/Chain.svelte";
  import { setSitting, Sitting } from "../table/context.svelte";
  import Hand from "../table/Hand.svelte";
  import Inspector from "../table/Inspector.svelte";
  import { focusAnswer, onKey } from "../table/keys";
  import LifePoints from "../table/LifePoints.svelte";
  import Log from "../table/Log.svelte";
  import Overlays from "../table/Overlays.svelte";
  import Pile from "../table/Pile.svelte";
  import Playback from "../table/Playback.svelte";
  import Question from "../table/Question.svelte";
  import Responding from "../table/Responding.svelte";
  import Tools from "../table/Tools.svelte";
  import Avatar from "../ui/Avatar.svelte";
  import Emblem from "../ui/Emblem.svelte";
  import Icon from "../ui/Icon.svelte";
  import { narrow } from "../ui/layout";
  import Logo from "../ui/Logo.svelte";
  import Board from "./Board.svelte";
  import Coach from "./Coach.svelte";
  import Ending from "./Ending.svelte";
  import "./table.css";

  let { id }: { id: string } = $props();
  // svelte-ignore state_referenced_locally (each game gets a new Table)
  const sitting = setSitting(new Sitting(id));
  const { game, asking } = sitting;
  onMount(() => game.open());

  const view = $derived(game.scene?.view);
  const horde = $derived(game.scene?.horde);
  const you = $derived(view?.seats[game.viewer]);
  const inspected = $derived(game.card(sitting.inspected?.card ?? you?.hand[0]?.card));
  const status = $derived(
    !game.online ? "offline" : game.waiting ? "waiting" : game.playing ? "playing" : (game.prompt?.kind ?? "over"),
  );
  const TAUNT = [{ text: "Get past my Shields, if you can.", card: null, shout: false }];
  // A tall question pushes the log or the tools up, rather than hiding their end.
  let questionRoom = $state(0);
  let questionHeight = $state(0);
  let byKeyboard = false;

  function keydown(event: KeyboardEvent) {
    byKeyboard ||= event.key === "Tab" || event.key.startsWith("Arrow");
    onKey(sitting, event);
  }

  // The inspector follows the story, until the player points at something.
  $effect(() => {
    const piece = game.pieces?.get(game.beat?.pieces[0] ?? "")?.piece;
    if (narrow.current) return;
    if (piece && view?.acting !== game.viewer) sitting.inspect(piece.card, piece.id);
    else if (game.prompt?.kind === "tools") sitting.inspect(game.prompt.card);
  });

  $effect(() => {
    if (!game.prompt || document.querySelector("dialog[open]")) return;
    // Left on a button that was clicked, the focus would take the Enter that is meant for the answer.
    if (byKeyboard) focusAnswer();
    else if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
  });
</script>

<svelte:window onkeydown={keydown} onpointerdown={() => (byKeyboard = false)} />

{#if game.missing}
  <main class="table-absent">
    <Logo />
    <p role="alert">{game.missing}</p>
    <a class="button gold" href="#/">Start a new game</a>
  </main>
{:else if view && horde && you}
  <main class="table" data-status={status}>
    {#if !narrow.current}
      <div class="table-logo"><Logo /></div>
      <aside class="table-inspector panel" aria-label="Card inspector">
        {#if inspected}<Inspector card={inspected} pieceId={sitting.inspected?.piece} />{:else}<p class="soft">
            Point at a card to read it.
          </p>{/if}
      </aside>
    {/if}
    <div class="table-voice">
      {#if game.speech?.acting === game.viewer}<Avatar emblem="visored-helm" colour="var(--seat-1)" />{:else}<Avatar
          emblem="warlord-helmet"
          colour="var(--horde)"
        />{/if}
      <Bubble spans={game.speech?.spans ?? TAUNT} />
    </div>
    <div class="table-hand"><Hand /></div>
    <div class="table-board">
      <Board {view} {horde} />
      {#if narrow.current}<div class="table-chain"><Chain brief /></div>{/if}
    </div>
    {#if narrow.current}<div class="table-coach"><Coach /></div>{/if}
    <div class="table-question" bind:offsetHeight={questionRoom}>
      {#if game.prompt}
        {#key game.prompt}<Question prompt={game.prompt} bind:height={questionHeight} />{/key}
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
        <Coach />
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
      <div class="life-row">
        <div data-seat={game.viewer}><Avatar emblem="visored-helm" colour="var(--seat-1)" /></div>
        <LifePoints seat={game.viewer} lp={you.lp ?? 0} />
        {#if narrow.current}
          <div class="piles">
            <Pile seat={game.viewer} name="deck" chip />
            <Pile seat={game.viewer} name="grave" chip />
            <Pile seat={game.viewer} name="extra" chip />
            <Pile seat={game.viewer} name="banished" chip />
          </div>
          <button class="button square" aria-label="The story so far" onclick={() => (sitting.sheet = "log")}>
            <Emblem name="scroll-unfurled" />
          </button>
          <button class="button square" aria-label="Undo" disabled={!game.canUndo} onclick={() => game.command("undo")}>
            <Icon name="undo" />
          </button>
        {/if}
      </div>
      {#if !narrow.current}<Responding />{/if}
    </section>
    <div class="table-controls">
      {#if !narrow.current}
        <button class="button" disabled={!game.canUndo} onclick={() => game.command("undo")}>
          <Icon name="undo" />Undo <kbd aria-hidden="true">U</kbd>
        </button>
      {/if}
      <button class="button square" aria-label="Menu" onclick={() => (sitting.sheet = "menu")}>
        <Icon name="menu" />
      </button>
    </div>
    {#if !game.result}<AttackArrow />{/if}
    <Overlays />
    <p class="unseen" aria-live="polite">{game.prompt?.title} {game.prompt?.detail}</p>
  </main>
{:else}
  <main class="table-absent">
    <Logo />
    <p class="soft" role="status">Setting the table… If this lasts, check that Duelhall is still running.</p>
  </main>
{/if}
