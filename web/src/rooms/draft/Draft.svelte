<!-- @component The draft: a pack to pick from, one's picks so far, and how the others are getting on. -->
<script lang="ts">
  import type { CardInfo, DraftView, RoomView } from "../../messages";
  import Icon from "../../ui/Icon.svelte";
  import { narrow } from "../../ui/layout";
  import Segments from "../../ui/Segments.svelte";
  import CardList from "../CardList.svelte";
  import Curve from "../Curve.svelte";
  import Header from "../Header.svelte";
  import Lull from "../Lull.svelte";
  import Reader from "../Reader.svelte";
  import { useRoom } from "../room.svelte";
  import SeatStrip from "../SeatStrip.svelte";
  import Tally from "../themes/Tally.svelte";
  import { listed, nameOf } from "../words";
  import Clock from "./Clock.svelte";
  import Pack from "./Pack.svelte";
  import Primer from "./Primer.svelte";

  let { view, draft }: { view: RoomView; draft: DraftView } = $props();
  const room = useRoom();

  const pack = $derived(room.cards(draft.pack));
  const picks = $derived(room.cards(draft.picks));
  /** A choice holds only for the pack that it was made in, and a pick only until the server has spoken. */
  let choice = $state.raw<{ number: number; card: CardInfo } | null>(null);
  let sent = $state.raw<{ number: number; setbacks: number } | null>(null);
  let pointed = $state.raw<CardInfo | null>(null);
  let recalled = $state.raw<CardInfo | null>(null);
  let hinted = $state<number | null>(null);
  let shown = $state<ReturnType<typeof Pack>>();
  let tab = $state<"pack" | "picks">("pack");

  const chosen = $derived(pack.find((card) => choice?.number === draft.number && card.key === choice.card.key));
  const advice = $derived(hinted === draft.number && chosen?.key === draft.hint?.card ? draft.hint?.reason : "");
  const taking = $derived(sent?.number === draft.number && sent.setbacks === room.setbacks);
  // A pack that the timer takes away never tells the pointer that it has left.
  const underPointer = $derived([...pack, ...picks].find((card) => card === pointed));
  const reading = $derived(
    narrow.current ? (tab === "pack" ? chosen : recalled) : (underPointer ?? recalled ?? chosen),
  );
  const next = $derived(view.seats.at(((view.you ?? 0) + (draft.passing === "left" ? 1 : -1)) % view.seats.length));
  const slow = $derived(view.seats.filter((_, seat) => draft.seats[seat]?.packs).map(nameOf));

  const MOST_NAMED = 4;
  // A pack's last card comes by itself, and may come long after the pick before it.
  const wasLast = $derived(picks.length > 0 && picks.length % draft.pack_size === 0);
  const took = $derived(picks.at(wasLast ? -2 : -1));
  const news = $derived.by(() => {
    const names = room.cards(draft.picked_for_you).map((card) => card.name);
    if (!names.length)
      return wasLast ? `You took ${took?.name}, and got ${picks.at(-1)?.name} as a pack’s last card.` : "";
    const named =
      names.length > MOST_NAMED ? [...names.slice(-MOST_NAMED), `${names.length - MOST_NAMED} more`] : names;
    const why = view.settings.pick_seconds && names.length === 1 ? "Time ran out" : "You were away";
    return `${why}, so ${listed(named)} ${names.length > 1 ? "were" : "was"} picked for you.`;
  });

  function progress(seat: number) {
    const packs = draft.seats[seat]?.packs ?? 0;
    return { done: packs === 0, word: packs > 1 ? `${packs} packs` : packs ? "Picking" : "Picked" };
  }

  function choose(card: CardInfo) {
    if (taking) return;
    choice = { number: draft.number, card };
    pointed = recalled = null;
  }

  function hint() {
    const card = pack.find((card) => card.key === draft.hint?.card);
    if (!card) return;
    hinted = draft.number;
    // As a press on the card does, which also brings it into view and leaves Enter to take it.
    shown?.press(card);
  }

  function take() {
    if (!chosen || taking || !room.send({ type: "pick", number: draft.number, card: chosen.key })) return;
    sent = { number: draft.number, setbacks: room.setbacks };
    pointed = recalled = null;
  }

  // Calls back someone who has gone to another tab.
  $effect(() => {
    if (!pack.length) return;
    const usual = document.title;
    document.title = `Your pick · ${usual}`;
    return () => (document.title = usual);
  });
</script>

{#snippet lateness()}
  <p class="room-note late" role="status">
    {chosen ? advice : news}
  </p>
{/snippet}

{#snippet help()}
  <button class="button slim" title="The card that a bot would take" disabled={taking} onclick={hint}>
    <Icon name="bulb" />Hint
  </button>
{/snippet}

{#snippet confirm()}
  <button class="button gold room-go" data-take disabled={!chosen || taking || !room.online} onclick={take}>
    {#if chosen}Take {chosen.name} <kbd aria-hidden="true">Enter</kbd>{:else}Choose a card{/if}
  </button>
  <div class="foot">
    <p class="room-note">
      {#if pack.length === 2}The other goes to {nameOf(next)}.
      {:else}The other {pack.length - 1} go to {nameOf(next)}.{/if}
    </p>
    {@render help()}
  </div>
{/snippet}

<main class="room" data-stage="draft">
  <Header
    title="Pack {draft.round} of {draft.rounds}"
    detail="Pick {draft.pick} of {draft.pack_size} · passing {draft.passing}"
  >
    {#snippet seats()}<SeatStrip {view} {progress} passing={draft.passing} />{/snippet}
    {#snippet clock()}
      {#if draft.seconds !== null && view.settings.pick_seconds}<Clock
          {draft}
          total={view.settings.pick_seconds}
        />{/if}
    {/snippet}
  </Header>

  {#if !narrow.current}
    <aside class="panel room-side">
      <div class="room-scroll">
        {#if reading}<Reader card={reading} />{:else}<Primer {view} />{/if}
      </div>
      {@render lateness()}
      {#if pack.length}{@render confirm()}{/if}
    </aside>
  {:else if room.seat}
    <Segments
      label="Show"
      options={{ pack: `The pack (${pack.length})`, picks: `Your picks (${picks.length})` }}
      value={tab}
      onchange={(shown) => (tab = shown)}
    />
  {/if}

  {#if !narrow.current || tab === "pack"}
    <section class="room-felt room-scroll">
      {#if pack.length}
        {#key draft.number}
          <Pack
            bind:this={shown}
            cards={pack}
            size={draft.pack_size}
            passing={draft.passing}
            {chosen}
            onchoose={choose}
            onpoint={(card) => (pointed = card)}
            ontake={take}
          />
        {/key}
      {:else}
        <Lull
          title={room.seat ? `Waiting for ${listed(slow) || "the next pack"}` : "You are watching"}
          detail={room.seat
            ? took && !news
              ? `You took ${took.name}.`
              : "Your pack is on its way."
            : "Packs and picks are secret. You will see the game when it starts."}
        />
      {/if}
    </section>
  {/if}

  {#if !narrow.current || tab === "picks"}
    <aside class="panel room-side picks">
      {#if room.seat}
        <h2 class="heading">Your picks · {picks.length} of {draft.rounds * draft.pack_size}</h2>
        <Curve curve={draft.curve} />
        <Tally keys={draft.picks} />
        <CardList
          label="Your picks"
          cards={picks}
          newest={picks.at(-1)}
          onpoint={(card) => (pointed = card)}
          onpress={(card) => (recalled = card)}
        />
      {:else}
        <h2 class="heading">Picks so far</h2>
        {#each view.seats as seat, index (index)}<p><b>{nameOf(seat)}:</b> {draft.seats[index]?.picks}</p>{/each}
      {/if}
    </aside>
  {/if}

  {#if narrow.current && room.seat}
    <div class="room-dock">
      {@render lateness()}
      {#if reading}<Reader card={reading} />{/if}
      {#if tab === "picks"}
        <button class="button room-go" onclick={() => (tab = "pack")}>Back to the pack</button>
      {:else if chosen}
        {@render confirm()}
      {:else if pack.length}
        <div class="foot">
          <p class="room-note">Tap a card to read it, then take it.</p>
          {@render help()}
        </div>
      {:else}
        <p class="room-note">Your next pack will appear here.</p>
      {/if}
    </div>
  {/if}
</main>

<style>
  .room-felt {
    container-type: size;
    overflow-x: hidden;
  }
  .late {
    color: var(--gold);
  }
  .late:empty {
    position: absolute;
  }
  .foot {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }
  .foot p {
    text-align: start;
  }
  .picks {
    flex: 1;
  }
  /* The pack needs the room, and between packs it says who is being waited for. */
  @media (max-width: 899px) and (max-height: 640px) {
    main :global(header .seats) {
      display: none;
    }
  }
</style>
