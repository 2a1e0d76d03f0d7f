<script lang="ts">
  import type { Fixture } from "../card/emblems";
  import Emblem from "./Emblem.svelte";

  let { emblem, colour }: { emblem: Fixture; colour: string } = $props();
</script>

<span style:--colour={colour}><Emblem name={emblem} /></span>

<style>
  span {
    display: grid;
    flex: none;
    place-content: center;
    width: var(--avatar, 3.4rem);
    height: var(--avatar, 3.4rem);
    border: 2px solid var(--colour);
    border-radius: 50%;
    background: radial-gradient(circle at 50% 30%, color-mix(in srgb, var(--colour) 50%, #000), #0b0914);
    box-shadow:
      inset 0 0 0 2px #000,
      var(--shadow);
    font-size: calc(var(--avatar, 3.4rem) * 0.6);
  }
</style>
