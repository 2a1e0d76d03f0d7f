<script lang="ts">
  import { emblemUrl, type Fixture } from "../card/emblems";

  let { name }: { name: Fixture } = $props();
</script>

<i aria-hidden="true" style:mask-image={emblemUrl(name)}></i>

<style>
  i {
    display: inline-block;
    flex: none;
    width: 1em;
    height: 1em;
    background: currentColor;
    mask-position: center;
    mask-repeat: no-repeat;
    mask-size: contain;
    vertical-align: -0.12em;
  }
</style>
