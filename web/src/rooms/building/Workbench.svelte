<!-- @component One's own deck: its cards, its curve, and the word that it is ready. -->
<script lang="ts">
  import { count } from "../../card/facts";
  import { MATCHED } from "../../hall/matching.svelte";
  import type { BuildingView, CardInfo, RoomView } from "../../messages";
  import Dialog from "../../ui/Dialog.svelte";
  import Emblem from "../../ui/Emblem.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { narrow } from "../../ui/layout";
  import { sorted } from "../card-order";
  import CardList from "../CardList.svelte";
  import Curve from "../Curve.svelte";
  import Reader from "../Reader.svelte";
  import { useRoom } from "../room.svelte";
  import Sure from "../../ui/Sure.svelte";
  import Tally from "../themes/Tally.svelte";
  import { listed, nameOf } from "../words";
  import DeckChoice from "./DeckChoice.svelte";
  import Export from "./Export.svelte";
  import Spread from "./Spread.svelte";

  let { view, building }: { view: RoomView; building: BuildingView } = $props();
  const room = useRoom();

  /** The deck last sent, until the server's agrees: quick presses must each build on the one before. */
  let sent = $state.raw<{ deck: string[]; setbacks: number } | null>(null);
  let pointed = $state.raw<CardInfo | null>(null);
  let tapped = $state.raw<CardInfo | null>(null);
  let exporting = $state(false);

  const deck = $derived(sent?.setbacks === room.setbacks ? sent.deck : building.deck);
  const cards = $derived(sorted(room.cards([...building.deck, ...building.spare])));
  const reading = $derived(cards.find((card) => card.key === pointed?.key) ?? cards[0]);
  const unready = $derived(view.seats.filter((seat) => !seat.ready).map(nameOf));

  $effect(() => {
    if (sent && String([...sent.deck].sort()) === String([...building.deck].sort())) sent = null;
  });

  function toggle({ key }: CardInfo) {
    if (!building.editable) return;
    const changed = deck.includes(key) ? deck.filter((other) => other !== key) : [...deck, key];
    if (room.send({ type: "build", deck: changed })) sent = { deck: changed, setbacks: room.setbacks };
  }

  /** The room says nothing until it has the estimate, so this lasts until its next word. */
  let asked = $state.raw<{ view: RoomView; setbacks: number } | null>(null);
  const matching = $derived(asked?.view === view && asked.setbacks === room.setbacks);

  function ask(type: "ready" | "start", startsTheGame: boolean) {
    const isToBeMatched = view.settings.format === "horde" && view.settings.horde === MATCHED && !view.matched;
    if (room.send({ type }) && startsTheGame && isToBeMatched) asked = { view, setbacks: room.setbacks };
  }

  function suggest() {
    sent = null;
    room.send({ type: "suggest" });
  }
</script>

{#snippet summary()}
  <h2 class="heading">{building.editable ? "Your deck" : building.name} · {count(deck.length, "card")}</h2>
  <Curve curve={building.curve} />
  <Tally keys={deck} />
  <div class="tools">
    {#if building.editable}<button class="button" onclick={suggest}><Emblem name="sparkles" />Suggest</button>{/if}
    <button class="button" onclick={() => (exporting = true)}>Export</button>
  </div>
{/snippet}

{#snippet readiness()}
  {#if view.matched?.trouble}
    <p class="problem small" role="alert">
      <b>These decks {view.matched.too_strong ? "have no even match" : "can hardly win"}.</b>
      {view.matched.trouble}
    </p>
  {/if}
  {#if matching}
    <p class="waiting" role="status"><b>Finding a Horde to match your decks…</b> It takes a few seconds.</p>
  {:else if room.seat?.ready}
    <p class="waiting" role="status"><b><Icon name="check" /> Ready.</b> Waiting for {listed(unready)}.</p>
    <div class="tools">
      <button class="button" onclick={() => room.send({ type: "unready" })}>Not yet</button>
      {#if view.host}
        <Sure look="button" label="Start now" question="Without waiting?" onsure={() => ask("start", true)} />
      {/if}
    </div>
  {:else}
    {#if building.fault}<p class="problem small" role="alert">{building.fault} {building.if_started}</p>{/if}
    <button
      class="button gold room-go"
      disabled={building.fault !== null}
      onclick={() => ask("ready", unready.length === 1)}
    >
      {view.matched?.trouble ? "Play anyway" : "Ready to play"}
    </button>
    {#if building.editable && !building.fault}
      <p class="room-note">{deck.length} cards, of at least {building.least}.</p>
    {/if}
  {/if}
{/snippet}

{#if !narrow.current}
  <aside class="panel room-side">
    <div class="room-scroll">
      {#if reading}<Reader card={reading} />{/if}
    </div>
  </aside>
{/if}

<section class="room-felt room-scroll">
  {#if view.settings.decks === "brought"}<DeckChoice name={building.name} />{/if}
  {#if narrow.current}<div class="room-side">{@render summary()}</div>{/if}
  <Spread
    {cards}
    deck={building.editable ? deck : null}
    marked={narrow.current ? tapped : null}
    onpoint={(card) => (pointed = card)}
    onpress={(card) => (narrow.current ? (tapped = card) : toggle(card))}
  />
</section>

{#if !narrow.current}
  <aside class="panel room-side">
    {@render summary()}
    <CardList
      label="Your deck"
      cards={room.cards(deck)}
      onpoint={(card) => (pointed = card ?? pointed)}
      onpress={(card) => (pointed = card)}
    />
    {@render readiness()}
  </aside>
{:else}
  <div class="room-dock">
    {#if tapped}
      {const card = $derived(tapped)}
      <Reader {card} />
      <div class="tools">
        <button class="button" onclick={() => (tapped = null)}>Close</button>
        {#if building.editable}
          <button class="button gold" onclick={() => (toggle(card), (tapped = null))}>
            {deck.includes(card.key) ? "Leave it out" : "Put it in"}
          </button>
        {/if}
      </div>
    {:else}
      {@render readiness()}
    {/if}
  </div>
{/if}

{#if exporting}
  <Dialog title="Export your deck" width="28rem" onclose={() => (exporting = false)}>
    <div class="stack">
      <p class="soft">Duelhall reads both the file and the link, as other simulators do.</p>
      <Export {building} />
    </div>
  </Dialog>
{/if}

<style>
  .tools {
    display: flex;
    gap: var(--space-2);
  }
  .tools > :global(.button) {
    flex: 1;
    padding-inline: var(--space-2);
  }
  .waiting {
    padding: var(--space-2) var(--space-3);
    border-radius: 0.6rem;
    background: #fbf3df;
    color: var(--ink);
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
