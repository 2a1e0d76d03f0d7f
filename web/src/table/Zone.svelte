<!-- @component One zone of a field: its card, or its outline, or an offer to put a card there. -->
<script lang="ts">
  import Emblem from "../ui/Emblem.svelte";
  import { useSitting } from "./context.svelte";
  import Piece from "./Piece.svelte";
  import { FIELD_ZONE, pieceAt, type Row } from "./places";

  interface Props {
    seat: number;
    row: Row;
    zone: number;
    /** Words for an empty zone that is about to be filled. */
    awaiting?: string;
  }
  let { seat, row, zone, awaiting }: Props = $props();
  const { game, asking, hinting } = useSitting();

  const piece = $derived(pieceAt(game.scene?.view.seats[seat], row, zone));
  const offer = $derived(asking.forZone(seat, row, zone));
  const name = $derived(zone < FIELD_ZONE ? "" : row === "spells" ? "Field" : "Extra");
</script>

<div class={["zone", row, { sideways: piece?.position === "defense" }]}>
  {#if piece}
    {#key piece.id}<Piece {piece} {seat} />{/key}
  {:else if !offer}
    <div class={["empty", { awaiting }]}>
      <Emblem
        name={awaiting
          ? "claw-slashes"
          : row === "monsters"
            ? name
              ? "star-gate"
              : "broadsword"
            : name
              ? "compass"
              : "sparkles"}
      />
      <span>{awaiting ?? name}</span>
    </div>
  {/if}
  {#if offer}
    <button
      class={["empty is-playable", { "is-hinted": hinting.points(offer) }]}
      aria-label="Here: {offer.label}"
      onclick={() => asking.take(offer)}
    >
      Here
    </button>
  {/if}
</div>

<style>
  /* The parent is a size container: the cell. */
  .zone {
    --high: min(100cqh, 132cqw);
    position: relative;
    width: min(100cqw, max(var(--high) * var(--shape, 0.76), 4.3rem));
    height: var(--high);
  }
  .sideways {
    width: min(100cqw - 4px, max(var(--high) * 1.02, 5rem));
    height: max(var(--high) * 0.72, min(var(--high) - 0.6rem, 3.6rem));
    margin-top: 0.6rem;
  }
  .empty {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    border: 1px solid #f4c96430;
    border-radius: 0.4rem;
    background: #04061433;
    color: #f4c96438;
    font-size: min(2rem, 36cqmin);
  }
  .empty span {
    color: var(--text-soft);
    font-size: var(--text-xs);
    text-align: center;
  }
  .awaiting {
    border: 2px dashed #ff7d6b99;
    background: #ff7d6b14;
    color: #ffb4a8;
  }
  .awaiting span {
    color: #ffd5ce;
    font-size: var(--text-s);
    font-weight: 600;
    white-space: pre-line;
  }
  .is-playable {
    width: 100%;
    border: 2px dashed var(--playable);
    background: #0b3b33aa;
    box-shadow: 0 0 1rem #5cf5d055;
    color: var(--playable);
    font-size: var(--text-m);
    font-weight: 700;
  }
  .is-playable:hover {
    background: #14685acc;
  }
  /* Where several fields share the window, a low card takes its slot's whole width, and at last is only a strip. */
  @container slot (max-height: 4.6rem) {
    .zone:not(.sideways) {
      width: min(100cqw, 4.6rem);
    }
  }
  @container slot (max-height: 3.3rem) {
    .zone.zone {
      width: min(100cqw, 7rem);
      height: 100cqh;
      margin: 0;
    }
    .empty span {
      display: none;
    }
  }
</style>
