<!-- @component What the player's cards can have done to the tapped monster, and to others with it. -->
<script lang="ts">
  import type { PieceView, Remove } from "../messages";
  import Icon from "../ui/Icon.svelte";
  import Segments from "../ui/Segments.svelte";
  import { HORDE, usePaper, YOU } from "./context.svelte";
  import { POSITIONS, stanceOf } from "./words";

  const paper = usePaper();
  const { companion, game } = paper;
  const { selected, attacker } = $derived(companion);

  const tapped = $derived(game.pieces?.get(selected[0] ?? ""));
  const card = $derived(game.card(tapped?.piece.card));
  const own = $derived(tapped?.seat === YOU);
  const side = (seat: number) => game.scene?.view.seats[seat]?.monsters ?? [];
  const crowds = $derived<Record<string, PieceView[]>>({
    one: [],
    attackers: side(HORDE).filter(({ position }) => position === "attack"),
    side: side(HORDE),
    all: [...side(HORDE), ...side(YOU)],
  });
  const CROWDS = $derived({
    one: "This one",
    ...(tapped?.piece.position === "attack" && { attackers: "Attackers" }),
    side: "Its side",
    all: "Both sides",
  });
  let crowd = $state("one");
  $effect(() => void (selected.length === 1 && (crowd = "one")));

  function widen(chosen: string) {
    const ids = crowds[chosen]?.map(({ id }) => id) ?? [];
    companion.select([...new Set([...selected.slice(0, 1), ...ids])]);
    crowd = chosen;
  }
  const remove = (fate: Remove["fate"]) => companion.say({ type: "remove", fate }, selected);
</script>

{#if tapped}
  {const { piece } = $derived(tapped)}
  <section class="mat-asks" aria-label="What happened to it?">
    <header>
      <div>
        <h2>{selected.length > 1 ? `${selected.length} monsters` : (card?.name ?? "A face-down monster")}</h2>
        <p class={["small", attacker?.targets.length ? "aim" : "soft"]}>
          {#if attacker?.targets.length}To attack, tap a glowing target.
          {:else if own}Keep it as it is on your table.
          {:else}What did your cards do?{/if}
        </p>
      </div>
      {#if card && selected.length === 1}
        <button class="button square quiet" aria-label="Details" onclick={() => paper.study(piece.card, piece.id)}>
          <Icon name="info" />
        </button>
      {/if}
      <button class="button square quiet" aria-label="Close" onclick={() => companion.select([])}>
        <Icon name="close" />
      </button>
    </header>
    {#if attacker?.last_blow}
      <button class="button gold" onclick={() => companion.say({ type: "attack" }, selected)}>
        <Icon name="sword" />Land the last blow
      </button>
    {/if}
    {#if !own}
      <Segments label="Which monsters" options={CROWDS as Record<string, string>} value={crowd} onchange={widen} />
      <div class="mat-buttons">
        <button class="button" onclick={() => remove("destroy")}>Destroy</button>
        <button class="button" onclick={() => remove("banish")}>Banish</button>
        <button class="button" onclick={() => remove("bounce")}>Bounce</button>
      </div>
    {/if}
    <div class="mat-buttons">
      {#if own}<button class="button" onclick={() => remove("grave")}>Remove</button>{/if}
      <button class="button" disabled={!piece.face_up} onclick={() => (paper.open = { name: "stats" })}>
        {own ? "ATK / DEF" : "Weaken"}
      </button>
      {#if !own}
        <button class="button" disabled={selected.length > 1} onclick={() => (paper.open = { name: "take" })}>
          Take
        </button>
      {/if}
      <button class="button" onclick={() => (paper.open = { name: "more" })}>More…</button>
    </div>
    <Segments
      label="Position"
      options={POSITIONS}
      value={stanceOf(piece)}
      onchange={(position) => companion.say({ type: "turn", position }, selected)}
    />
  </section>
{/if}

<style>
  section {
    gap: 0.45rem;
    overflow-y: auto;
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  header div {
    flex: 1;
    min-width: 0;
  }
  h2 {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .aim {
    color: var(--playable);
    font-weight: 700;
  }
</style>
