<script lang="ts">
  import { innerHeight, innerWidth } from "svelte/reactivity/window";
  import Icon from "../ui/Icon.svelte";
  import { useSitting } from "./context.svelte";
  import { centre, pieceElement, seatElement } from "./places";

  const sitting = useSitting();
  const { game } = sitting;
  const attack = $derived(game.scene?.view.attack);
  let arrow = $state.raw<{ path: string; head: string; x: number; y: number } | null>(null);

  const odds = $derived.by(() => {
    const atk = game.pieces?.get(attack?.attacker ?? "")?.piece.monster?.atk;
    const target = game.pieces?.get(attack?.target ?? "")?.piece;
    if (!target) return `${atk} direct`;
    const shield = game.card(target.card);
    const against = target.position === "defense" ? target.monster?.defense : target.monster?.atk;
    if (!target.face_up || !shield) return `${atk} vs ?`;
    return `${atk} vs ${against ?? `${shield.atk ?? 0} / ${shield.defense ?? 0}`}`;
  });

  // The fields also shift when a question or a tip needs room.
  let shifts = $state(0);
  $effect(() => {
    const cell = pieceElement(attack?.attacker)?.parentElement;
    if (!cell) return;
    const watcher = new ResizeObserver(() => shifts++);
    watcher.observe(cell);
    return () => watcher.disconnect();
  });

  // Measured from the parents, which stand still while the pieces lunge.
  $effect(() => {
    void [innerWidth.current, innerHeight.current, sitting.enlarged, shifts];
    const attacker = pieceElement(attack?.attacker)?.parentElement;
    const target =
      attack && (attack.target ? pieceElement(attack.target)?.parentElement : seatElement(attack.defender));
    if (!attacker || !target) return void (arrow = null);
    const [start, end] = [attacker.getBoundingClientRect(), target.getBoundingClientRect()];
    const [from, to] = [centre(start), centre(end)];
    // Between neighbours on one side of the table, it arches over what lies between.
    const level = Math.abs(to.y - from.y) < start.height * 0.6;
    const down = level ? 0 : Math.sign(to.y - from.y);
    const arch = level ? start.height * (from.y > (innerHeight.current ?? 0) * 0.4 ? -0.5 : 0.5) : 0;
    from.y += arch;
    to.y += arch * 0.5;
    from.y += down * start.height * 0.5;
    to.y -= down * end.height * 0.12;
    const bend = {
      x: (from.x + to.x) / 2 + (level ? 0 : (to.x - from.x) * 0.3 + 14),
      y: (from.y + to.y) / 2 - (to.y - from.y) * 0.15 + arch * 1.3,
    };
    const angle = (Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI;
    arrow = {
      path: `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`,
      head: `translate(${to.x} ${to.y}) rotate(${angle})`,
      x: 0.49 * from.x + 0.42 * bend.x + 0.09 * to.x,
      y: 0.49 * from.y + 0.42 * bend.y + 0.09 * to.y,
    };
  });
</script>

{#if arrow}
  <div class="attack">
    <svg aria-hidden="true">
      <path class="edge" d={arrow.path} pathLength="1" />
      <path class="head" d="M16 0L-12 -15 -6 0 -12 15z" transform={arrow.head} />
      <path class="shaft" d={arrow.path} pathLength="1" />
    </svg>
    <span style:left="{arrow.x}px" style:top="{arrow.y}px"><Icon name="sword" /> {odds}</span>
  </div>
{/if}

<style>
  .attack {
    position: fixed;
    inset: 0;
    z-index: 10;
    pointer-events: none;
  }
  .attack > svg {
    width: 100%;
    height: 100%;
  }
  .edge,
  .shaft {
    fill: none;
    stroke-dasharray: 1;
    stroke-linecap: round;
    animation: draw 220ms ease-out;
  }
  .edge {
    stroke: #ffe9c9;
    stroke-width: 12;
    filter: drop-shadow(0 0 6px #ff5a2c);
  }
  .shaft {
    stroke: #ff5a2c;
    stroke-width: 8;
  }
  .head {
    fill: #ff5a2c;
    stroke: #ffe9c9;
    stroke-linejoin: round;
    stroke-width: 2;
  }
  span {
    position: absolute;
    padding: 0.1rem 0.6rem 0.15rem;
    translate: -50% -50%;
    border: 2px solid #ff7d4b;
    border-radius: 1rem;
    background: #2a0909;
    font: 700 1.05rem / 1.2 var(--font-card);
    white-space: nowrap;
  }
  @keyframes draw {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>
