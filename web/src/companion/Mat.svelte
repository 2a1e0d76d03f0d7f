<!-- @component A companion game: the two fields, what has just happened and why, and one gold button. -->
<script lang="ts">
  import { onMount } from "svelte";
  import AttackArrow from "../table/AttackArrow.svelte";
  import { setSitting } from "../table/context.svelte";
  import FaultNotice from "../table/FaultNotice.svelte";
  import LifePoints from "../table/LifePoints.svelte";
  import Log from "../table/Log.svelte";
  import Pile from "../table/Pile.svelte";
  import Avatar from "../ui/Avatar.svelte";
  import Emblem from "../ui/Emblem.svelte";
  import Icon from "../ui/Icon.svelte";
  import { narrow } from "../ui/layout";
  import Logo from "../ui/Logo.svelte";
  import Choosing from "./Choosing.svelte";
  import { HORDE, PaperSitting, setPaper, YOU } from "./context.svelte";
  import Cue from "./Cue.svelte";
  import Fields from "./Fields.svelte";
  import { CompanionLine } from "./line.svelte";
  import "./mat.css";
  import MonsterMenu from "./MonsterMenu.svelte";
  import Sheets from "./Sheets.svelte";
  import Told from "./Told.svelte";
  import Verdict from "./Verdict.svelte";

  let { id }: { id: string } = $props();
  // svelte-ignore state_referenced_locally (each game gets a new Mat)
  const companion = new CompanionLine(id);
  const paper = setPaper(new PaperSitting(companion));
  setSitting(paper);
  const { game } = paper;
  onMount(() => game.open());

  const { standing } = $derived(companion);
  const canSay = $derived(!!standing?.cue && !standing.cue.names_a_card);
  const told = $derived.by(() => {
    if (standing?.told.length) return standing.told;
    const waits = standing?.log.length
      ? "The Horde waits."
      : "Break its Shields, then land one last blow. You go first.";
    return [[{ text: standing?.scene.view.acting === HORDE ? "The Horde stirs." : waits, card: null, shout: false }]];
  });

  function keydown({ key }: KeyboardEvent) {
    if (key === "Escape" && !document.querySelector("dialog[open]")) companion.select([]);
  }
</script>

<svelte:window onkeydown={keydown} />

{#if standing && game.scene?.horde}
  <main class="mat" data-occasion={standing.cue?.occasion} data-number={standing.number}>
    <header class="mat-head">
      <div data-seat={HORDE}><Avatar emblem="warlord-helmet" colour="var(--horde)" /></div>
      <div class="mat-horde">
        <h1>{standing.horde_name}</h1>
        <div>
          <Pile seat={HORDE} name="deck" chip />
          <Pile seat={HORDE} name="grave" chip />
          {#if game.scene.view.seats[HORDE]?.banished.length}<Pile seat={HORDE} name="banished" chip />{/if}
        </div>
      </div>
      {#if narrow.current}
        <button class="button square" aria-label="The story so far" onclick={() => (paper.open = { name: "log" })}>
          <Emblem name="scroll-unfurled" />
        </button>
      {/if}
      <button class="button square" aria-label="Menu" onclick={() => (paper.open = { name: "menu" })}>
        <Icon name="menu" />
      </button>
    </header>
    <Fields view={game.scene.view} horde={game.scene.horde} {canSay} />
    <section class="mat-you" aria-label="You">
      <div data-seat={YOU}><Avatar emblem="visored-helm" colour="var(--seat-1)" /></div>
      <LifePoints seat={YOU} lp={game.scene.view.seats[YOU]?.lp ?? 0} />
      <button class="button" aria-label="Change LP" disabled={!canSay} onclick={() => (paper.open = { name: "lp" })}>
        ± LP
      </button>
      <button class="button" disabled={!standing.can_undo} onclick={companion.undo}><Icon name="undo" />Undo</button>
    </section>
    {#if !narrow.current}
      <section class="panel mat-log">
        <h2 class="heading">The story so far</h2>
        <Log />
      </section>
    {/if}
    <div class="mat-talk">
      <!-- A Horde monster's menu needs all the room. -->
      {#if game.pieces?.get(companion.selected[0] ?? "")?.seat !== HORDE}<Told lines={told} />{/if}
      {#if companion.selected.length}
        <MonsterMenu />
      {:else if standing.verdict}
        <Verdict verdict={standing.verdict} setup={standing.setup} />
      {:else if standing.cue}
        <Cue cue={standing.cue} />
      {:else if standing.prompt}
        {#key standing.number}<Choosing prompt={standing.prompt} />{/key}
      {/if}
      {#if companion.problem}
        <p class="problem mat-problem" role="alert">
          {companion.problem} <button class="link" onclick={() => (companion.problem = "")}>OK</button>
        </p>
      {/if}
    </div>
    {#if !standing.verdict}<AttackArrow />{/if}
    <Sheets {standing} />
    {#if standing.fault}
      <FaultNotice fault={standing.fault} onassist={companion.assist} onclose={() => companion.dismissFault()} />
    {/if}
  </main>
{:else}
  <main class="mat-absent">
    <Logo />
    {#if companion.problem}
      <p role="alert">{companion.problem}</p>
      <div class="row">
        <button class="button" onclick={companion.reload}>Try again</button>
        <a class="button gold" href="#/companion">Start a new game</a>
      </div>
    {:else}<p class="soft" role="status">Setting the table…</p>{/if}
  </main>
{/if}
