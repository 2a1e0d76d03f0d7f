<script lang="ts">
  import type { BuildingView } from "../../messages";
  import Emblem from "../../ui/Emblem.svelte";
  import CopyBox from "../CopyBox.svelte";

  let { building }: { building: BuildingView } = $props();
  const ydk = $derived(building.ydk);
  let file = $state("");

  $effect(() => {
    const address = URL.createObjectURL(new Blob([ydk], { type: "application/octet-stream" }));
    file = address;
    return () => URL.revokeObjectURL(address);
  });
</script>

<a class="button" href={file} download="{building.name}.ydk"><Emblem name="cloud-download" />Save as .ydk</a>
<CopyBox label="The deck as a ydke:// link" text={building.ydke} />
