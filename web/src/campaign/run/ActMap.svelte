<!-- @component One act's places and roads: left to right, or on a phone upwards. -->
<script lang="ts">
  import type { RunView } from "../../messages";
  import Icon from "../../ui/Icon.svelte";
  import { narrow } from "../../ui/layout";
  import Medallion from "../Medallion.svelte";
  import { fixtureOf, nameOf, sceneOf } from "../words";

  interface Spot {
    row: number;
    lane: number;
  }
  let { run, act, chosen = $bindable() }: { run: RunView; act: number; chosen: Spot | null } = $props();

  const rows = $derived(run.acts[act] ?? []);
  const first = $derived(act * rows.length);
  const next = $derived(run.path.length);

  /** For each row still to come, the lanes that some road from here leads to. */
  const reachable = $derived.by(() => {
    const lanes = [run.open_lanes];
    for (const row of run.acts.flat().slice(next)) {
      lanes.push(lanes.at(-1)?.flatMap((lane) => row[lane]?.leads_to ?? []) ?? []);
    }
    return lanes;
  });

  function standing({ row, lane }: Spot) {
    if (row < next) return run.path[row] === lane ? "passed" : "lost";
    if (!reachable[row - next]?.includes(lane)) return "lost";
    return row === next ? "open" : "ahead";
  }

  /** In percent. A little disorder makes it a map, and not a table. */
  function point({ row, lane }: Spot): [number, number] {
    const lanes = rows[row - first]?.length ?? 1;
    const sway = (salt: number) => (lanes > 1 ? Math.sin(row * 7.3 + lane * 4.1 + salt) : 0);
    const along = (row - first) / (rows.length - 1);
    const across = (lane + 0.5) / lanes;
    return narrow.current
      ? [100 * across + 2 * sway(0), 87 - 76 * along + sway(2)]
      : [10 + 78 * along + 1.5 * sway(0), 1 + 92 * across + 3 * sway(2)];
  }

  function curve(from: Spot, to: Spot): string {
    const [[x1, y1], [x2, y2]] = [point(from), point(to)];
    const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
    return `M${x1} ${y1}C${narrow.current ? `${x1} ${y} ${x2} ${y}` : `${x} ${y1} ${x} ${y2}`} ${x2} ${y2}`;
  }

  const spots = $derived(rows.flatMap((row, at) => row.map((place, lane) => ({ place, row: first + at, lane }))));
  const roads = $derived(
    spots
      .filter(({ place }) => place.kind !== "boss")
      .flatMap((from) =>
        from.place.leads_to.map((lane) => {
          const to = { row: from.row + 1, lane };
          return { path: curve(from, to), state: standing(from) === "lost" ? "lost" : standing(to) };
        }),
      ),
  );
  // A short phone shows only the top of the map, and a road begins at its foot.
  function bringIntoView(place: HTMLElement) {
    requestAnimationFrame(() => place.scrollIntoView({ block: "nearest" }));
  }

  const SAID = { passed: "passed", lost: "out of reach", open: "you can go here", ahead: "ahead" };
</script>

<div class="places">
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    {#each roads as { path, state } (path)}<path class={state} d={path} />{/each}
  </svg>
  {#each spots as { place, row, lane } (`${row}/${lane}`)}
    {const [x, y] = $derived(point({ row, lane }))}
    {const state = $derived(standing({ row, lane }))}
    <button
      class={["place", place.kind, state, { stop: !place.foe }]}
      style:left="{x}%"
      style:top="{y}%"
      aria-pressed={chosen?.row === row && chosen.lane === lane}
      onclick={() => (chosen = { row, lane })}
      {@attach state === "open" && bringIntoView}
    >
      <Medallion of={place.foe?.rule ?? fixtureOf(place)} tint={place.foe?.attribute ?? sceneOf(place)?.tint} />
      {#if state === "passed"}
        <span class="badge">
          {#if row === next - 1}<Medallion of="visored-helm" />{:else}<span class="medal">
              <Icon name="check" />
            </span>{/if}
        </span>
      {:else if place.foe?.prize}
        <span class="badge"><Medallion of={place.foe.prize} /></span>
      {/if}
      {#if place.kind === "elite" || place.kind === "boss"}<span class="pill">{place.kind}</span>{/if}
      <span class="name">{nameOf(place)}</span>
      <span class="unseen">{SAID[state]}</span>
    </button>
  {/each}
</div>

<style>
  .places {
    position: relative;
    flex: 1;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  path {
    fill: none;
    stroke: #f6f1e4b0;
    stroke-dasharray: 0 11;
    stroke-linecap: round;
    stroke-width: 4;
    vector-effect: non-scaling-stroke;
  }
  path.lost {
    stroke: #f6f1e426;
  }
  path.open {
    stroke: var(--playable);
    stroke-width: 6;
  }
  path.passed {
    stroke: var(--gold);
    stroke-dasharray: none;
  }
  .place {
    scroll-margin-block: 2.5rem;
    --medallion: 5rem;
    position: absolute;
    border-radius: 50%;
    translate: -50% -50%;
    transition: scale 150ms;
  }
  .stop {
    --medallion: 3.6rem;
    --rim: #b9bfda;
  }
  .place:is(.elite, .boss) {
    --rim: var(--horde);
  }
  .boss {
    --medallion: 8.5rem;
    box-shadow: 0 0 3.5rem 0.5rem #ff5a3c77;
  }
  .place:hover,
  [aria-pressed="true"] {
    scale: 1.1;
  }
  .place.open {
    box-shadow:
      0 0 0 2px #04211b,
      0 0 0 5px var(--playable),
      0 0 1.6rem 7px #5cf5d099;
  }
  .place.lost > :global(.medallion) {
    filter: grayscale(0.9) brightness(0.5);
  }
  .name {
    position: absolute;
    top: calc(100% + 0.4rem);
    left: 50%;
    padding: 1px 0.5em 2px;
    border-radius: 1em;
    background: #0b0d1ed9;
    font: 600 0.95rem / 1.15 var(--font-card);
    white-space: nowrap;
    translate: -50%;
  }
  .lost .name {
    color: #9aa1c0;
  }
  [aria-pressed="true"] .name {
    background: #fbf3df;
    color: var(--ink);
  }
  .pill {
    position: absolute;
    top: -0.4rem;
    left: 50%;
    background: var(--horde);
    translate: -50%;
  }
  .badge {
    --medallion: 2.1rem;
    --rim: var(--gold);
    position: absolute;
    right: -0.9rem;
    bottom: 0;
  }
  @media (max-width: 899px) {
    .place {
      --medallion: 3.7rem;
    }
    .stop {
      --medallion: 2.9rem;
    }
    .boss {
      --medallion: 5.4rem;
    }
    .name {
      font-size: var(--text-s);
    }
  }
</style>
