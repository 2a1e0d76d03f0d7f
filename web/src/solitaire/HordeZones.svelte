<!-- @component The Horde's Monster Zones, as cells for the parent's grid, with those marked that a Swarm will fill. -->
<script lang="ts">
  import type { HordeView } from "../messages";
  import { useSitting } from "../table/context.svelte";
  import { MAIN_ZONES } from "../table/places";
  import Zone from "../table/Zone.svelte";

  let { horde }: { horde: HordeView } = $props();
  const { game } = useSitting();

  const monsters = $derived(game.scene?.view.seats[horde.seat]?.monsters ?? []);
  const freeZones = $derived(MAIN_ZONES.filter((zone) => !monsters.some((monster) => monster.zone === zone)));

  function coming(zone: number): string | undefined {
    const place = freeZones.indexOf(zone);
    if (place < 0 || place >= horde.swarm_due) return undefined;
    return `Coming\n${horde.swarm_summoned + place + 1} of ${horde.swarm_summoned + horde.swarm_due}`;
  }
</script>

{#each MAIN_ZONES as zone (zone)}
  <div><Zone seat={horde.seat} row="monsters" {zone} awaiting={coming(zone)} /></div>
{/each}

<style>
  div {
    container: slot / size;
    display: grid;
    place-items: center;
  }
</style>
