<!-- @component Which card went wrong? One click on it undoes the play, has it played by hand, and saves a report. -->
<script lang="ts">
  import Thumb from "../card/Thumb.svelte";
  import type { CardInfo } from "../messages";
  import Dialog from "../ui/Dialog.svelte";
  import { useSitting } from "./context.svelte";

  interface Suspect {
    card: CardInfo;
    line: number | null;
    words: string;
  }
  const RECENT_TURNS = 3;
  const sitting = useSitting();
  const { game } = sitting;
  const close = () => (sitting.sheet = null);

  function playing(key: string | null | undefined): CardInfo[] {
    const card = game.card(key);
    return card?.understood.length ? [card] : [];
  }

  const inSight = $derived([...(game.pieces?.values() ?? [])]);
  /** The latest first, each from where it first comes up in its last turn: a Summon, say, and not the attack after it. */
  const played = $derived.by(() => {
    const since = (game.scene?.view.turn ?? 0) - RECENT_TURNS;
    const held = new Set(inSight.filter(({ place }) => place === "hand").map(({ piece }) => piece.card));
    const mentions = game.log.flatMap(({ turn, spans }, line) => {
      const words = spans.map(({ text }) => text).join("");
      // To be drawn is no play, and going back before it would cost a turn.
      const named = turn > since ? spans.filter(({ card }) => !(held.has(card) && /^You draw /.test(words))) : [];
      return named.flatMap(({ card }) => playing(card)).map((card): Suspect => ({ card, line, words }));
    });
    const turnOf = ({ line }: Suspect) => game.log[line ?? 0]?.turn;
    return once(mentions.toReversed()).map(
      (last) => mentions.find((it) => it.card.key === last.card.key && turnOf(it) === turnOf(last)) ?? last,
    );
  });
  const standing = $derived(
    once(inSight.flatMap(({ piece }) => playing(piece.card)).map((card) => ({ card, line: null, words: "" }))).sort(
      (a, b) => a.card.name.localeCompare(b.card.name),
    ),
  );

  function once(suspects: Suspect[]): Suspect[] {
    return suspects.filter(({ card }, index) => suspects.findIndex((it) => it.card.key === card.key) === index);
  }

  function complain({ card, line }: Suspect) {
    close();
    game.complain(card.key, line);
  }
</script>

{#snippet group(title: string, suspects: Suspect[])}
  {#if suspects.length}
    <div role="group" aria-label={title}>
      <h3 class="heading">{title}</h3>
      {#each suspects as suspect (suspect.card.key)}
        <button class={["button", { wide: suspect.words }]} onclick={() => complain(suspect)}>
          <Thumb card={suspect.card} />
          <span>
            {suspect.card.name}{#if suspect.words}<small>{suspect.words}</small>{/if}
          </span>
        </button>
      {/each}
    </div>
  {/if}
{/snippet}

<Dialog title="Which card went wrong?" onclose={close}>
  <div class="stack">
    {#if played.length || standing.length}
      <p>
        The game goes back, that card is played by hand for the rest of it, and a report is saved.
        {#if game.several}The others must agree, as to any undo.{/if}
      </p>
    {:else}
      <p>No card in sight plays by itself. Undo takes back a move.</p>
    {/if}
    {@render group("Go back to before this play", played)}
    {@render group("Or undo only your last move", standing)}
  </div>
  {#snippet footer()}<button class="button" data-first onclick={close}>Never mind</button>{/snippet}
</Dialog>

<style>
  [role="group"] {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    gap: var(--space-2);
  }
  h3,
  .wide {
    grid-column: 1 / -1;
  }
  [role="group"] .button {
    justify-content: start;
    padding: var(--space-1) var(--space-2);
    line-height: 1.1;
    text-align: left;
    white-space: normal;
  }
  small {
    display: block;
    color: var(--text-soft);
    font-weight: 500;
  }
</style>
