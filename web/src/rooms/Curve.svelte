<!-- @component How many monsters there are of each Level. -->
<script lang="ts">
  import { count } from "../card/facts";
  import type { CurveView } from "../messages";

  let { curve }: { curve: CurveView } = $props();
  const tallest = $derived(Math.max(4, ...curve.levels));
  const level = (index: number) => `${index + 1}${index === curve.levels.length - 1 ? "+" : ""}`;
  const spoken = $derived(curve.levels.map((monsters, index) => `${monsters} of Level ${level(index)}`).join(", "));
</script>

<p class="soft small">
  {count(curve.monsters, "monster")} · {count(curve.spells, "Spell")} · {count(curve.traps, "Trap")}{curve.extra
    ? ` · ${curve.extra} Extra`
    : ""}
</p>
<div class="curve" role="img" aria-label="Monsters: {spoken}">
  <div><span class="soft">Level</span></div>
  {#each curve.levels as monsters, index (index)}
    <div>
      <b>{monsters}</b><i style:height="calc(2px + {(monsters / tallest) * 3.2}rem)"></i>
      <span class="soft">{level(index)}</span>
    </div>
  {/each}
</div>

<style>
  .curve {
    display: flex;
    flex: none;
    gap: var(--space-1);
    height: 5.7rem;
    font-size: var(--text-s);
  }
  .curve div {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: end;
    text-align: center;
  }
  i {
    margin-bottom: 2px;
    border-radius: 4px 4px 0 0;
    background: linear-gradient(#ffe9a8, #d99c2c);
    transition: height 200ms;
  }
</style>
