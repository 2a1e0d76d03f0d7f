<!-- @component A table of several players: their fields, and everything round them. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Scene } from "../messages";
  import Intent from "../solitaire/Intent.svelte";
  import Mute from "../sound/Mute.svelte";
  import AttackArrow from "../table/AttackArrow.svelte";
  import Chain from "../table/Chain.svelte";
  import Coach from "../table/Coach.svelte";
  import { useSitting } from "../table/context.svelte";
  import Hand from "../table/Hand.svelte";
  import Keyboard from "../table/Keyboard.svelte";
  import Log from "../table/Log.svelte";
  import Overlays from "../table/Overlays.svelte";
  import Question from "../table/Question.svelte";
  import Reader from "../table/Reader.svelte";
  import Spotlight from "../table/Spotlight.svelte";
  import Tools from "../table/Tools.svelte";
  import Undo from "../table/Undo.svelte";
  import WentWrong from "../table/WentWrong.svelte";
  import Emblem from "../ui/Emblem.svelte";
  import Icon from "../ui/Icon.svelte";
  import { narrow } from "../ui/layout";
  import Logo from "../ui/Logo.svelte";
  import { scrollsByKeyboard } from "../ui/scrolling";
  import Alliances from "./Alliances.svelte";
  import Banner from "./Banner.svelte";
  import Call from "./Call.svelte";
  import Clock from "./Clock.svelte";
  import { type Rematch, useCompany } from "./company.svelte";
  import Consent from "./Consent.svelte";
  import Ending from "./Ending.svelte";
  import { SCRY_LESSONS, TEAM_LESSONS } from "./lessons";
  import Manners from "./Manners.svelte";
  import Ring from "./Ring.svelte";
  import Standings from "./Standings.svelte";
  import Team from "./Team.svelte";
  import Turns from "./Turns.svelte";
  import Waiting from "./Waiting.svelte";
  import "./several.css";

  interface Props {
    scene: Scene;
    onrematch: Rematch | null;
    onleave: () => void;
    panel?: Snippet;
    menu?: Snippet;
    corner?: Snippet;
    button?: Snippet;
    ending?: Snippet;
  }
  let { scene, onrematch, onleave, panel, menu: more, corner, button, ending }: Props = $props();
  const sitting = useSitting();
  const { game, asking } = sitting;
  const company = useCompany();

  const lessons = $derived(scene.scry ? SCRY_LESSONS : scene.horde ? TEAM_LESSONS : {});
  const watchers = $derived(company.room?.spectators ?? 0);
  let questionRoom = $state(0);
  let questionHeight = $state(0);
  const asked = $derived(game.prompt ? questionHeight : 0);
</script>

<Keyboard />
{#if game.seated}<Call />{/if}

<main class={["table several", { watching: game.viewer === null }]} data-status={game.status} style:--asked="{asked}px">
  <header>
    {#if corner}{@render corner()}{:else if !narrow.current}<Logo />{/if}
    <Banner />
    <Turns view={scene.view} />
    {#if !narrow.current}
      {#if watchers}<span class="watchers" title="Spectators"><Icon name="eye" />{watchers} watching</span>{/if}
      <Undo />
      {@render button?.()}
      <Mute />
    {/if}
    <WentWrong />
    <button class="button square" aria-label="Menu" onclick={() => (sitting.sheet = "menu")}>
      <Icon name="menu" />
    </button>
  </header>

  <div class="several-board">
    {#if scene.horde}<Team horde={scene.horde} />{:else}<Ring />{/if}
    <Spotlight />
    <Consent />
  </div>

  {#if narrow.current}
    <div class="several-coach">
      {#if scene.horde}<Intent brief />{/if}<Coach {lessons} />
    </div>
  {:else}
    <div class="several-side" style:margin-bottom="{Math.max(0, asked - questionRoom)}px">
      {#if asking.prompt?.kind === "tools"}
        <section class="panel rest">
          <h2 class="heading">Hand tools</h2>
          <Tools />
        </section>
      {:else}
        {#if scene.horde}<Intent />{/if}
        {#if scene.scry || scene.horde}<Standings />{/if}
        <Chain />
        <aside class="panel rest" aria-label="Card inspector" {@attach scrollsByKeyboard}><Reader compact /></aside>
      {/if}
    </div>
    <div class="several-story">
      <section class="panel"><Log /></section>
      <Coach {lessons} />
    </div>
  {/if}

  <div class="several-hand">
    {#if narrow.current}
      <div class="several-buttons">
        {@render button?.()}
        <button class="button square" aria-label="The story so far" onclick={() => (sitting.sheet = "log")}>
          <Emblem name="scroll-unfurled" />
        </button>
      </div>
    {/if}
    {#if game.viewer === null}
      <p class="soft"><Icon name="eye" /> You are watching. Hands and Set cards stay hidden.</p>
    {:else}
      <Hand />
    {/if}
    {#if narrow.current}<Undo />{/if}
  </div>

  <div class="several-question" bind:offsetHeight={questionRoom}>
    {#if panel}
      {@render panel()}
    {:else if game.prompt}
      {#key game.prompt}
        <Question prompt={game.prompt} bind:height={questionHeight}>
          {#snippet above()}{#if narrow.current}<Chain brief />{/if}{/snippet}
          {#snippet aside()}<Clock /><Manners />{/snippet}
        </Question>
      {/key}
    {:else if game.result && ending}
      {@render ending()}
    {:else if game.result}
      <Ending result={game.result} {onrematch} {onleave} />
    {:else}
      <Waiting />
    {/if}
  </div>

  {#if !game.result}<AttackArrow />{/if}
  {#if sitting.sheet === "alliances"}<Alliances />{/if}
  <Overlays {onleave} isHost={company.room?.host}>
    {#snippet menu()}
      {#if narrow.current && watchers}<p class="soft small"><Icon name="eye" /> {watchers} watching</p>{/if}
      <!-- What is added to the menu opens sheets of its own. -->
      <div class="stack" role="presentation" onclick={() => (sitting.sheet = null)}>{@render more?.()}</div>
    {/snippet}
  </Overlays>
</main>
